// paper.html in print. Its elements come as JSON, from reports/pdf.py.

#import "mathml.typ": formula

#let soft = luma(90)
#let hairline = 0.4pt + luma(170)

#set document(title: sys.inputs.title, date: none)
// These margins leave the text of an A4 page inside a sheet of US Letter too.
#set page(paper: "a4", margin: (x: 22mm, top: 20mm, bottom: 28mm), footer-descent: 15%)
#set page(footer: context {
  let number = counter(page).display("1 / 1", both: true)
  text(8.5pt, soft, grid(columns: (1fr, auto), gutter: 1em, sys.inputs.title, number))
})
#set text(11pt, font: ("New Computer Modern", "Libertinus Serif"), lang: "en")
#set par(leading: 0.62em, spacing: 0.85em)
#set table(stroke: (x: none, y: hairline))
#set math.mat(row-gap: 0.4em, column-gap: 0.8em)
#show heading: set block(below: 0.9em)
#show heading: set text(12.5pt)
#show heading.where(level: 1): set text(18pt)
// A tall formula takes its full height in the line, so that lines never touch.
#show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")

// On one page, unless it needs more than one.
#let together(body, ..options) = context {
  let is-long = measure(body, width: 166mm).height > 200mm
  block(width: 100%, above: 1.3em, breakable: is-long, ..if not is-long { options }, body)
}

// By class, and failing that by tag. Each takes the element's content, and its children's.
#let classes = (
  byline: (body, _) => text(soft, body),
  name: (body, _) => block(
    above: 2em, width: 60%, inset: (bottom: 3pt), stroke: (bottom: hairline), text(9.5pt, soft, body),
  ),
  opening: (body, _) => together(body, above: 2.2em, sticky: true),
  note: (body, _) => block(text(9.5pt, soft, style: "italic", body)),
  task: (body, _) => together(body),
  asked: (body, _) => together(body, sticky: true),
  label: (_, parts) => block(
    width: 100%, below: 0.8em, inset: (top: 5pt), stroke: (top: hairline),
    text(9pt, soft, parts.join(h(1fr))),
  ),
  choices: (_, parts) => list(marker: none, ..parts),
  accuracy: (body, _) => block(above: 0.7em, text(8.5pt, soft, body)),
  theorem: (body, _) => block(width: 100%, inset: (left: 10pt, y: 2pt), stroke: (left: hairline), body),
  numbered: (_, cells) => grid(columns: (1.4em, 1fr), column-gutter: 0.9em, row-gutter: 0.8em, align: horizon, ..cells),
  number: (body, _) => align(right, text(9pt, soft, body)),
  continued: (body, _) => pad(left: 1.5em, body),
  room: (..) => block(height: 32mm),
  aside: (_, parts) => block(width: 100%, inset: (left: 10pt, y: 2pt), stroke: (left: hairline), {
    set text(10.5pt)
    block(sticky: true, text(9pt, soft, parts.first())) + parts.slice(1).join()
  }),
  working: (_, steps) => enum(spacing: 1.1em, numbering: n => text(soft)[#n.], ..steps),
  displayed: (body, _) => pad(left: 1em, body),
  final: (body, _) => block(
    above: 1em, width: 100%, inset: 6pt, radius: 2pt, fill: luma(242), breakable: false, body,
  ),
)
#let tags = (
  p: (body, _) => block(width: 100%, sticky: body.func() == strong, body), // as a step's title is
  b: (body, _) => strong(body),
  strong: (body, _) => strong(body),
  em: (body, _) => emph(body),
  br: (..) => linebreak(),
  hr: (..) => line(length: 100%, stroke: hairline),
  blockquote: (body, _) => pad(left: 1.5em, body),
  ul: (_, items) => list(..items),
  ol: (_, items) => enum(..items),
  th: (body, _) => strong(body),
  tr: (_, cells) => (cells,),
  table: (rows, _) => align(center, table(columns: rows.first().len(), ..rows.flatten())),
)
// Elements in which white space means nothing.
#let containers = ("main", "section", "div", "blockquote", "ul", "ol", "table", "thead", "tbody", "tr")

#let printed(node) = {
  let (tag, attributes, children) = node
  if tag == "" { return node.text.split(" ").map(word => if word == "" [] else [#word]).join([ ]) } // spaces that collapse
  if tag == "math" { return formula(node) }
  if tag in ("code", "pre") { return raw(node.text.trim("\n"), block: tag == "pre") }
  let has-blocks = tag in containers or children.any(child => child.tag == "p")
  let parts = ()
  for child in children {
    if not (has-blocks and child.tag == "" and child.text == " ") { parts.push(printed(child)) }
  }
  let body = if tag == "tr" { none } else { parts.sum(default: []) }
  let class = attributes.at("class", default: ()).at(0, default: "")
  if tag.match(regex("^h[1-6]$")) != none { return heading(level: int(tag.last()), body) }
  if tag == "a" { return body + text(soft)[ (#attributes.href)] }
  if "start" in attributes { return enum(start: int(attributes.start), ..parts) }
  classes.at(class, default: tags.at(tag, default: (body, _) => body))(body, parts)
}

#printed(json(bytes(sys.inputs.main)))
