"""The words of the proof language, and their other spellings."""


def _table(**spellings: str) -> dict[str, str]:
    return {each: word for word, listed in spellings.items() for each in listed.split()}


DOTS, LABEL, REALS, NATURALS, INTEGERS = "…", "⟦⟧", "ℝ", "ℕ", "ℤ"

ONES = "a vector of ones"  # which is not read, and must not be taken for the number

SPELLINGS = _table(
    sum=r"∑ \sum Sum",
    cap=r"∩ \cap intersect",
    perp=r"⊥ ⟂ ᗮ \perp \bot",
    subset=r"⊂ ⊆ \subset \subseteq subseteq",
    supset=r"⊃ ⊇ \supset \supseteq",
    notin=r"∉ \notin",
    forall=r"∀ \forall",
    exists=r"∃ \exists",
    iff=r"⇔ ⟺ ↔ <=> <==> <-> \iff \Leftrightarrow \Longleftrightarrow",
    qed=r"∎ □ ■ ◻ Q.E.D q.e.d \qed \square \Box \blacksquare \qedhere \end{proof}",
    therefore=r"∴ \therefore i.e. I.e.",
    because=r"∵ \because",
    contradiction="↯ ⨳",
    E="𝔼",
    I="Id",
    setminus=r"∖ \setminus \backslash",
    succeq=r"⪰ ≽ \succeq",
    succ=r"≻ \succ",
    **{
        "in": r"∈ ∊ \in",
        "⇒": r"⟹ → => ==> -> --> \implies \Rightarrow \Longrightarrow",
        "⇐": r"⟸ \impliedby \Leftarrow \Longleftarrow",
        "⊕": r"\oplus oplus \dotplus ∔",
        "⊕⊥": r"⦹ \operp",
        "!=": "/=",
        "<=": r"⩽ \leqslant",
        ">=": r"⩾ \geqslant",
        "=": r"≔ \coloneqq \triangleq",
        "×": r"× \times",
        ":": r"\colon \mid",
        "‖": "|| ∥",
        DOTS: r"... ⋯ ··· \ldots \dots \cdots \dotsc \dotsb …",
        REALS: r"ℝ \R \RR \reals",
        NATURALS: r"ℕ \N",
        INTEGERS: r"ℤ \Z",
    },
)
BLACKBOARD = {"R": REALS, "N": NATURALS, "Z": INTEGERS}
IGNORED = {
    "&",
    "~",
    r"\substack",
    r"\nolimits",
    r"\nonumber",
    r"\notag",
    r"\limits",
    r"\noindent",
    r"\item",
    r"\par",
}

FUNCTIONS = _table(
    tr="tr Tr trace Trace",
    det="det Det",
    dim="dim Dim",
    span="span Span",
    null="null Null nul Nul ker Ker",
    col="col Col im Im range Range ran",
    rank="rank Rank",
    pinv="pinv",
    proj="proj Proj",
    Var="Var var",
    Cov="Cov cov",
    diag="diag Diag",
    sqrt="sqrt",
    abs="abs norm",
    E="E",
    max="max",
    min="min",
)
ORDERS = ("!=", "<", "<=", ">", ">=")
COMPARISONS = ("=", *ORDERS)
SIGNS = (*COMPARISONS, "in", "notin", "subset", "supset", "perp")
DIRECT_SUMS = ("⊕", "⊕⊥")  # the second is orthogonal
OPTIMA = ("max", "min", "argmax", "argmin")
INDEX_LETTERS = (*"ijklmnp",)

# Short words that are never a product of letters.
_SHORT_WORDS = """
    a all also an and any are as at be both but by can case cap do done each else end eq few fix
    for form from get give has have here hold if iff in into is it its just last law left lemma let
    lie lies line may mean more must near need next no nor not note now of on once one only onto or
    our out over part perp pick plug psd put qed real root rule same say says see set show side
    sign so some span step such sum sums take term than that the them then they this thus to too
    true two unit up us use used uses very via want was way we well what when will with yet zero
    his her lie odd old own pair read swap sub drop keep kill move pull dot why fact idea goal
"""
ENGLISH = frozenset(_SHORT_WORDS.split())
# A line that ends in one of the first goes on in the next, as does one before one of the others.
_DANGLING = """
    + - * / ^ _ , : ( ⇒ ⇐ iff cap and or that then have get gives yields obtain with if since
    because so hence thus therefore now also be of is by where implies to the an all every some
    each any such we for from on onto over as are ⊕ ⊕⊥ × let suppose assume define
"""
_CONTINUING = """
    + - * / , ) . ⇒ iff cap and or for with where by since because which such as of if then
    ⊕ ⊕⊥ be is are that to subject over using implies gives yields we
"""
DANGLING, CONTINUING = ({*words.split(), *SIGNS} for words in (_DANGLING, _CONTINUING))
