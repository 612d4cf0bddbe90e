/** One style for every paper. It is all black on white: shape and weight carry the meaning, and nothing is tinted. */
export const STYLE = `
@page { margin: 14mm 16mm 16mm; }
* { box-sizing: border-box; }
html { font: 10.5pt/1.38 Charter, "Bitstream Charter", Georgia, "Liberation Serif", serif; color: #000; }
body { margin: 0; overflow-wrap: break-word; }
h1, h2, h3, p, ul, ol, dl, dd { margin: 0; padding: 0; }
h2, .running, .kicker, .verdict, .kind, .number, .tally, .grid, .key, .aside, sup, dt, nav {
  font-family: "Helvetica Neue", Arial, "Liberation Sans", sans-serif;
}
a { color: inherit; }
p + p, p + ul, ul + p, table + p, table + ul, p + table, p + ol { margin-top: .5em; }
ul { padding-left: 1.2em; }
li { break-inside: avoid; }
li + li { margin-top: .2em; }
small, .aside { font-size: 8.5pt; font-weight: normal; }
small { display: block; }
code { font: 8.5pt Menlo, Consolas, "Liberation Mono", monospace; white-space: nowrap; }

.paper { width: 100%; border-collapse: collapse; table-layout: fixed; }
.paper + .paper { break-before: page; }
.paper > * > tr > td { padding: 0; }
.running { display: flex; justify-content: space-between; align-items: baseline; gap: 2em; margin-bottom: 5mm;
  padding-bottom: 1.5mm; border-bottom: .5pt solid; font-size: 8pt; }
.running span:first-child { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.running span:last-child { flex: none; }
header { display: flex; justify-content: space-between; align-items: center; gap: 1.5em; margin-bottom: 4mm; }
header div { min-width: 0; }
.kicker, h2 { font-size: 8.5pt; font-weight: bold; letter-spacing: .09em; text-transform: uppercase; }
h1 { margin: .1em 0; font-size: 22pt; font-weight: normal; line-height: 1.15; }
h2 { margin: 6mm 0 2mm; padding-bottom: 1mm; border-bottom: 1pt solid; break-after: avoid; }
h3 { margin: 3mm 0 1mm; font-size: 11pt; break-after: avoid; }
.whole { break-inside: avoid; }
.lead { font-size: 12pt; }

.verdict { white-space: nowrap; }
.verdict.illegal, .verdict.missing { font-weight: bold; }
.verdict svg { width: .8em; height: .8em; margin-right: .4em; vertical-align: -.05em; }
header > .verdict { flex: none; margin-right: 1px; padding: 2mm 4mm; border: 1pt solid; font-size: 12pt; }
header > .verdict.illegal { border-width: 2.5pt; }
.tally { display: flex; flex-wrap: wrap; gap: 2mm 10mm; padding: 0; list-style: none; font-size: 9pt; }
.tally li + li { margin: 0; }
.tally b { display: block; font-size: 20pt; font-weight: normal; line-height: 1.15; }

.grid { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: 9pt; line-height: 1.3; }
.grid th, .grid td { padding: 1.1mm 2.5mm 1.1mm 0; border-bottom: .5pt solid #999; text-align: left; vertical-align: top; }
.grid thead th { border-color: #000; font-size: 8pt; vertical-align: bottom; }
.grid tr { break-inside: avoid; }
.grid p + p { margin-top: .25em; }
.grid small { font-size: 8pt; }
.entrants thead th:nth-child(2) { width: 24%; }
.entrants thead th:nth-child(n+3) { width: 8.6%; }
.entrants thead th:last-child { width: 17%; }
.entrants tr > :nth-child(n+3) { text-align: right; }
.entrants tr > :last-child { padding-right: 0; }
.conduct { font-size: 8.5pt; }
.conduct thead th:nth-child(1) { width: 20%; }
.conduct thead th:nth-child(2) { width: 9%; }
.conduct thead th:nth-child(3) { width: 30%; }
.conduct thead th:nth-child(5) { width: 19.5%; }
.conduct tr > :last-child { padding-right: 0; }
.turns thead th:first-child { width: 28%; }
.turns + .turns { margin-top: 4mm; }
.led { display: block; padding-left: 3mm; font-weight: normal; }
.signals thead th:first-child { width: 29%; }
.receipt thead th:first-child { width: 28mm; }
.chart thead th:first-child { width: 66%; }
.chart th[scope] { font-weight: normal; }
.chart thead th[scope], .chart b { font-weight: bold; }
.chart td { vertical-align: middle; white-space: nowrap; }
.chart svg { height: 3mm; margin-right: 2mm; vertical-align: middle; }

.sheet { font: 8.5pt/1.5 Menlo, Consolas, "Liberation Mono", monospace; }
.sheet div { min-height: .7em; white-space: pre-wrap; tab-size: 4; }
.sheet div[data-line] { padding-left: 9mm; }
.sheet div[data-line]::before { content: attr(data-line); float: left; width: 6mm; margin-left: -9mm; color: #555;
  font-size: 7pt; line-height: 12.75pt; text-align: right; white-space: nowrap; }
mark { background: none; color: inherit; text-underline-offset: 2pt; text-decoration-skip-ink: none; }
mark.illegal { font-weight: bold; text-decoration: underline 1.3pt; }
mark.doubtful { text-decoration: underline dashed 1pt; }
mark.suicidal { text-decoration: underline wavy .7pt; }
mark.waived { font-style: italic; text-decoration: underline dotted .7pt; }
sup { padding: 0 1pt; font-size: 7.5pt; font-weight: bold; line-height: 0; }
.key { margin-bottom: 2.5mm; font-size: 8.5pt; break-after: avoid; }
.key mark { margin-left: 1em; }

.faults { list-style: none; }
.faults > li { margin: 0; padding: 1.8mm 0; border-bottom: .5pt solid #999; }
.faults > li:last-child { border: 0; }
.faults > li.long { break-inside: auto; }
.fault { position: relative; padding-left: 9mm; break-inside: avoid; }
.fault + .fault { margin-top: 1.5mm; }
.fault p + p { margin-top: .1em; }
.number { position: absolute; left: 0; top: .15em; width: 6mm; font-size: 9.5pt; font-weight: bold; text-align: right;
  white-space: nowrap; }
.kind { font-size: 8.5pt; }
.quote { font-style: italic; }
.reasons { display: grid; grid-template-columns: 19mm minmax(0, 1fr); gap: .3mm 0; margin: 1mm 0 0 9mm;
  font-size: 9.5pt; break-before: avoid; break-inside: avoid; }
dt { font-size: 8pt; line-height: 13pt; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8mm; font-size: 9.5pt; }
.closing { margin-top: 5mm; break-before: avoid; break-inside: avoid; }

@media screen {
  html { background: #e9e9e6; }
  body { max-width: 210mm; margin: auto; padding: 6mm 0; }
  .paper, nav { margin-bottom: 6mm; background: #fff; box-shadow: 0 1px 3px #0004; }
  .paper { padding: min(14mm, 4vw); border-collapse: separate; border-spacing: 0; }
  nav { padding: 4mm min(14mm, 4vw); font-size: 10pt; }
  header { flex-wrap: wrap; }
}
@media print {
  nav { display: none; }
  a { text-decoration: none; }
}
`;
