// MathML elements as Typst's mathematics, structure for structure. An unknown one is a row.

#let fences = "([{⟨⌈⌊|‖⌋⌉⟩}])".clusters()
#let accents = (
  "^": math.hat, "~": math.tilde, "˜": math.tilde, "→": math.arrow, "˙": math.dot,
  "¨": math.dot.double, "ˇ": math.caron, "˘": math.breve, "¯": math.macron,
  "―": math.overline, "⏞": math.overbrace,
)
#let variants = (normal: math.upright, bold: x => math.bold(math.upright(x)), bold-italic: math.bold)

#let attribute(node, name) = node.attributes.at(name, default: "")
#let is-fence(node) = (
  node.tag == "mo" and node.text in fences and attribute(node, "stretchy") != "false"
)

#let token(node) = {
  let letters = node.text.clusters()
  let sign = if letters.len() == 1 [#symbol(node.text)] else if letters != () { math.op(node.text) } else []
  if attribute(node, "form") == "prefix" and node.text in ("−", "+", "±", "∓") {
    return math.class("unary", sign)
  }
  variants.at(attribute(node, "mathvariant"), default: x => x)(sign)
}

#let space(width) = {
  let found = width.match(regex(`^(-?\d*\.?\d+)em$`.text))
  if found == none [] else { h(calc.clamp(float(found.captures.first()), -1, 10) * 1em) }
}

// Brackets grow with a table between them, or with the whole of a row that they enclose.
#let row(nodes, parts) = {
  for k in range(nodes.len()).rev() {
    if nodes.at(k).tag == "mtable" and k > 0 and is-fence(nodes.at(k - 1)) {
      let end = if k + 1 < nodes.len() and is-fence(nodes.at(k + 1)) { k + 2 } else { k + 1 }
      parts.at(k) = math.lr(parts.slice(k - 1, end).join())
      for fence in range(k - 1, end).filter(j => j != k) { parts.at(fence) = [] }
    }
  }
  let whole = parts.sum(default: [])
  let encloses = nodes.len() > 2 and is-fence(nodes.first()) and is-fence(nodes.last())
  if encloses and nodes.at(1).tag != "mtable" { math.lr(whole) } else { whole }
}

#let array-of(node, rows) = {
  let lines = attribute(node, "columnlines").split().enumerate(start: 1)
  let width = calc.max(0, ..rows.map(array.len))
  let rules = lines.filter(((k, line)) => line == "solid" and k < width).map(array.first)
  if width == 0 [] else { math.display(math.mat(delim: none, augment: (vline: rules), ..rows)) }
}

#let typeset(node) = {
  let (tag, children) = node
  if tag in ("mi", "mo") { return token(node) }
  if tag in ("mn", "mtext", "") { return [#node.text] }
  if tag == "mspace" { return space(attribute(node, "width")) }
  let parts = ()
  for child in children { parts.push(typeset(child)) }
  if tag == "mtr" { return parts }
  if tag == "mtable" { return array-of(node, parts.map(x => (x,).flatten())) }
  parts = parts.map(x => (x,).flatten().sum(default: []))
  let (base, second, third, ..) = parts + ([],) * 3
  let mark = if children.len() == 2 { children.last().text } else { "" }
  if tag == "mfrac" and attribute(node, "linethickness") == "0" { math.vec(delim: none, base, second) }
  else if tag == "mfrac" { math.frac(base, second) }
  else if tag == "msqrt" { math.sqrt(row(children, parts)) }
  else if tag == "mroot" { math.root(second, base) }
  else if tag == "msup" and mark in ("′", "″") { math.attach(base, tr: math.primes(if mark == "′" { 1 } else { 2 })) }
  else if tag == "msup" { math.attach(base, tr: second) }
  else if tag == "msub" { math.attach(base, br: second) }
  else if tag == "msubsup" { math.attach(base, br: second, tr: third) }
  else if tag == "mover" and mark in accents { accents.at(mark)(base) }
  else if tag == "mover" { math.attach(math.limits(base), t: second) }
  else if tag == "munder" and mark == "⏟" { math.underbrace(base) }
  else if tag == "munder" and mark == "―" { math.underline(base) }
  else if tag == "munder" { math.attach(math.limits(base), b: second) }
  else if tag == "munderover" { math.attach(math.limits(base), b: second, t: third) }
  else if tag == "mphantom" { hide(row(children, parts)) }
  else if tag == "menclose" and "strike" in attribute(node, "notation") { math.cancel(base) }
  else if tag == "menclose" { box(stroke: 0.4pt, outset: 2pt, $base$) }
  else { row(children, parts) }
}

#let unbreakables(node) = if node.tag in ("mtable", "mfrac", "msqrt") { (node,) } else {
  for child in node.children { unbreakables(child) } + ()
}

// A line can break between the terms of an inline formula. What cannot break is shrunk to fit.
#let formula(node) = context {
  let is-block = attribute(node, "display") == "block"
  let style = if is-block or attribute(node, "displaystyle") == "true" { math.display } else { x => x }
  let fit(body) = {
    let size = measure($#body$)
    calc.min(140mm / calc.max(size.width, 1pt), 190mm / calc.max(size.height, 1pt))
  }
  let body = style(typeset(node))
  if fit(body) < 1 and (is-block or unbreakables(node).any(x => fit(style(typeset(x))) < 1)) {
    body = box(baseline: 45%, scale(fit(body) * 100%, reflow: true, box(..measure($#body$), $#body$)))
  }
  math.equation(block: is-block, body)
}
