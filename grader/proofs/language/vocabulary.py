"""The words of the proof language, and their other spellings."""


def _table(**spellings: str) -> dict[str, str]:
    return {each: word for word, listed in spellings.items() for each in listed.split()}


DOTS, LABEL, REALS, NATURALS, INTEGERS = "…", "⟦⟧", "ℝ", "ℕ", "ℤ"

SPELLINGS = _table(
    sum=r"∑ \sum Sum",
    cap=r"∩ \cap",
    perp=r"⊥ ⟂ ᗮ \perp \bot",
    subset=r"⊂ ⊆ \subset \subseteq subseteq",
    supset=r"⊃ ⊇ \supset \supseteq",
    notin=r"∉ \notin",
    oplus=r"⊕ \oplus",
    forall=r"∀ \forall",
    exists=r"∃ \exists",
    iff=r"⇔ ⟺ ↔ <=> <==> <-> \iff \Leftrightarrow \Longleftrightarrow",
    qed=r"∎ □ ■ ◻ Q.E.D q.e.d \qed \square \Box \blacksquare \qedhere \end{proof}",
    therefore=r"∴ \therefore i.e. I.e.",
    because=r"∵ \because",
    contradiction="↯ ⨳",
    semidefinite="semi-definite",
    nonzero="non-zero",
    nonnegative="non-negative",
    nonsingular="non-singular",
    E="𝔼",
    **{
        "in": r"∈ ∊ \in",
        "⇒": r"⟹ → => ==> -> --> \implies \Rightarrow \Longrightarrow",
        "⇐": r"⟸ \impliedby \Leftarrow \Longleftarrow",
        "!=": "/=",
        "<=": r"⩽ \leqslant",
        ">=": r"⩾ \geqslant",
        "=": r"≔ \coloneqq \triangleq",
        "×": r"× \times",
        ":": r"\colon",
        "‖": "|| ∥",
        DOTS: r"... ⋯ ··· \ldots \dots \cdots \dotsc \dotsb …",
        REALS: r"ℝ \R \RR \reals",
        NATURALS: r"ℕ \N",
        INTEGERS: r"ℤ \Z",
    },
) | {". . .": DOTS}
BLACKBOARD = {"R": REALS, "N": NATURALS, "Z": INTEGERS}
IGNORED = {"&", "~", r"\\", r"\nonumber", r"\notag", r"\limits", r"\noindent", r"\item", r"\par"}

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
)
SIGNS = ("=", "!=", "<", "<=", ">", ">=", "in", "notin", "subset", "supset", "perp")

ARTICLES = "a|an|the|any|some|an arbitrary|its|a corresponding|the corresponding"
LEAD_INS = """
    then | so | hence | thus | therefore | now | also | and | but | next | first | firstly | second
    | secondly | finally | lastly | moreover | furthermore | further | similarly | likewise |
    clearly | obviously | indeed | consequently | again | however | yet | still | here | whence |
    equivalently | trivially | altogether | overall | additionally | that is | in particular |
    in addition | in other words | in fact | in total | in conclusion | in summary | in this case |
    as a result | as a consequence | on the other hand | on the one hand | on one hand | of course
    | as before | in the same way | at the same time | to conclude | to finish | to begin |
    to start | to see this | namely | ⇒ | note | notice | observe | recall | remember | it follows
    | it holds | it is clear | it is known | that | this way | from this | from here | from which |
    from above | so that | this is | meaning | giving | yielding | showing | proving
"""
SPEAKERS = "we|I|one|this|which|that|these|it"
AUXILIARIES = (
    "can|may|must|will|shall|also|then|now|thus|therefore|already|first|finally|just|still"
)
VERBS = """
    have shown | has shown | have proved | have proven | are given | are told | have | has | get |
    gets | obtain | obtains | find | finds | see | sees | know | knows | conclude | deduce | infer
    | compute | calculate | note | notice | observe | recall | arrive at | end up with |
    are left with | gives us | gives | give | yields | yield | implies | imply | means | shows |
    proves | forces | leads to | tells us | becomes | reduces to | simplifies to | says | leaves
"""
# What is done to an equation. Whatever follows, up to the result, is only a hint.
OPERATIONS = """
    multiply | premultiply | pre-multiply | left-multiply | right-multiply | postmultiply | divid |
    transpos | summing | add | subtract | expand | substitut | apply | using | use | combin |
    rearrang | squaring | square both | simplify | cancel | factor | compar | plug | insert | equat
    | collect | group | distribut | putting | taking | take the | take square | take inner |
    dotting | solv | rewrit | replac | split | moving | pulling | evaluat | comput | normaliz |
    normalis | project | swap | interchang | exchang | reindex | dropping | bounding | chaining |
    sum over
"""
ENDINGS = """
    as required | as desired | as claimed | as needed | as wanted | as was to be shown | holds |
    is true | follows | as well | too | which proves the claim | which is the claim |
    which completes the proof | qed | which proves the result | which proves the theorem |
    which is what we wanted | and we are done | completing the proof | proving the claim |
    which is the desired result | which concludes the proof
"""

# Short words that are never a product of letters.
_SHORT_WORDS = """
    a all also an and any are as at be both but by can case cap do done each else end eq few fix
    for form from get give has have here hold if iff in into is it its just last law left lemma let
    lie lies line may mean more must near need next no nor not note now of on once one only onto or
    our out over part perp pick plug psd put qed real root rule same say says see set show side
    sign so some span step such sum sums take term than that the them then they this thus to too
    true two unit up us use used uses very via want was way we well what when will with yet zero
"""
ENGLISH = frozenset(_SHORT_WORDS.split())
# A line that ends in one of the first goes on in the next, as does one before one of the others.
_DANGLING = """
    + - * / ^ _ , : ( ⇒ ⇐ iff cap and or that then have get gives yields obtain with if since
    because so hence thus therefore now also be of is by where implies to the
"""
_CONTINUING = """
    + - * / , ) . ⇒ iff cap and or for with where by since because which such as of if then
"""
DANGLING, CONTINUING = ({*words.split(), *SIGNS} for words in (_DANGLING, _CONTINUING))

# Whole sentences, or the ends of ones, that claim nothing.
_GOAL = r"""
    (the|this|our)?\s?(desired\s|required\s)?
    (claim|result|statement|theorem|proof|conclusion|inequality|identity|bound|goal|induction|it)
"""
SIGNPOSTS = rf"""
    (proof|qed|done|solution|as\s(required|desired|claimed)|we\sare\sdone|step\s\d+)$
    | ((we|i)\s)?((will|shall|now|first|next|then|must|also|(want|need|have|wish|aim)\sto)\s)*
      (show|prove|claim|check|verify)\s(?!.*\b(suppose|assume|let|take|fix|induction)\b)
    | (it\s(suffices|remains|is\senough)|(our|the)\s(goal|aim)\sis)\sto\s | (claim|goal)\s:
    | (this|that|which)\s(completes|proves|finishes|concludes|establishes|shows|is)\s{_GOAL}
      (\sby\s[a-z\s]+)?$
    | {_GOAL}\s(follows|holds|is\s(proved|complete|true))
      (\s(by\s[a-z\s]+|for\s(all|every)?[^=]{{1,9}}(>?=\s\d)?))?$
    | (we\s(consider|distinguish|argue\sby|proceed\sby|split\sinto|have)|consider|there\sare)\s
      (\w+\s)?(cases|contradiction)$
"""
