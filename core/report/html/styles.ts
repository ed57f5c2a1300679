export const STYLES = `
:root { color-scheme: light dark; --ink: #1b1a17; --paper: #fffdf8; --quiet: #5d594f; --line: #c9c3b4; --tint: #8a703018; --accent: #1d5c3c }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #f1ede2; --paper: #171a18; --quiet: #b3b0a5; --line: #4a4f4a; --tint: #b4f0c810; --accent: #8fd4ab }
}
body { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; color: var(--ink); background: var(--paper);
  font: 1rem/1.35 'Roboto Condensed', Roboto, system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word }
header { padding-bottom: 0.6rem; border-bottom: 4px solid var(--accent) }
h1, h2, h3, p, dd, figure { margin: 0 }
h1 { font-size: clamp(1.7rem, 6vw, 2.8rem); line-height: 1.1 }
h2 { min-width: 0; font-size: 1.3rem }
h3 { font-size: 1.05rem }
a { color: var(--accent) }
:is(table, .bracket) a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 0.2em }
:is(table, .bracket) a:hover { color: var(--accent); text-decoration-color: currentColor }
.lead a { display: inline-block; padding-top: 0.8rem }
main header { margin-top: 3rem }
.site { margin: -1rem 0 1.2rem }
.site a { padding: 0.6rem 0.75rem; border: 0; background: var(--tint); font-size: 1rem; font-weight: 700 }
.site [aria-current] { background: var(--accent); color: var(--paper) }
nav { display: flex; flex-wrap: wrap; gap: 0.4rem; padding-top: 0.8rem }
nav a { min-width: 0; padding: 0.45rem 0.7rem; border: 1px solid var(--line); border-radius: 0.4rem; font-size: 0.9rem; text-decoration: none }
/* It stays in view down a long table, so the contents are never more than a tap away. */
.title { position: sticky; top: 0; z-index: 1; display: flex; justify-content: space-between; align-items: baseline; background: var(--paper); break-after: avoid }
.title a { flex: none; padding: 0.6rem 0 0.6rem 1rem; font-size: 0.85rem }
section { min-width: 0; margin-top: 2rem }
section section { margin-top: 1rem }
.scroll + .note, .empty + .note { margin-top: 0.3rem }
.overline, dt { color: var(--accent); font-size: 0.8rem; font-weight: 700; letter-spacing: 0.05em; text-transform: uppercase }
.note, .empty, .quiet, figcaption { color: var(--quiet) }
.note, figcaption { font-size: 0.85rem }
.scroll, .empty { margin-top: 0.4rem; border-top: 2px solid var(--ink); overflow-x: auto }
/* A shadow at the right edge, until the table is scrolled to its end. The rows' tint lets it through. */
.scroll { position: relative; background: linear-gradient(var(--paper) 0 0) right / 1.5rem 100% no-repeat local,
  linear-gradient(to left, var(--line), transparent) right / 1rem 100% no-repeat scroll }
.empty { padding-top: 0.4rem }
dl, .side-by-side, .charts { display: grid; gap: 0 1.5rem }
dl { grid-template-columns: repeat(4, minmax(0, 1fr)); margin: 0 }
dl div, figure { margin-top: 1rem }
dd b, figcaption b { display: block; color: var(--ink) }
dd b { font-size: 2.2rem; line-height: 1.1 }
.side-by-side { grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)) }
section > .side-by-side { grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr)) }
.charts { grid-template-columns: repeat(auto-fill, minmax(min(45%, 12rem), 1fr)) }
figure { min-width: 0; align-content: end; break-inside: avoid }
figure:only-child { grid-column: 1 / -1; max-width: 40rem }
table { width: 100%; border-collapse: collapse; border-bottom: 1px solid var(--line) }
th, td { padding: 0.25rem 0.45rem; font-weight: 400; text-align: right; vertical-align: baseline; white-space: nowrap }
thead th { border-bottom: 1px solid var(--ink); font-size: 0.85rem }
thead th, .strong { font-weight: 700 }
tbody tr:nth-child(even) { background: var(--tint) }
td:first-child:not(.words) { width: 1% }
.words { min-width: 6em; max-width: 50vw; text-align: left; white-space: normal }
/* A row's name stays in view while its table is scrolled sideways. */
.pinned { position: sticky; left: 0; background: var(--paper) }
tbody tr:nth-child(even) .pinned { background-image: linear-gradient(var(--tint) 0 0) }
.tally, .movement, .score { text-align: center }
.label { width: 1%; text-align: left }
.home { text-align: right }
.home, .home ~ .name { width: 42% }
.text ~ .home, .text ~ .home ~ .name { width: 32% }
.score { width: 3.5em }
.score a { display: block; margin: -0.25rem; padding: 0.25rem; color: var(--accent) }
.divided > * { border-top: 2px dashed var(--quiet) }
.form i { display: inline-block; width: 1.4em; margin-left: 2px; border: 1px solid var(--quiet); color: var(--ink); font: 700 0.75rem/1.4 sans-serif; text-align: center }
.form .won { background: var(--ink); color: var(--paper) }
.form .drawn { background: var(--line) }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.bracket h3 { margin-top: 0.8rem }
.bracket ol { margin: 0; padding: 0; list-style: none }
.bracket li > div { flex: 1; min-width: 0; margin: 0.3rem 0; border: 1px solid var(--quiet); border-radius: 0.3rem }
.bracket li p { display: flex; justify-content: space-between; gap: 0.5rem; padding: 0.25rem 0.5rem }
.bracket span { min-width: 0 }
.bracket li p + p { border-top: 1px solid var(--line) }
.bracket .strong { background: var(--tint) }
/* On a phone the rounds follow one another down the page. */
@media (min-width: 36rem) {
  .bracket { display: grid; grid: auto auto 1fr / auto-flow minmax(9rem, 16rem); gap: 0 1.5rem; overflow-x: auto }
  .bracket > div { display: grid; grid-row: span 3; grid-template-rows: subgrid; min-width: 0 }
  .bracket ol { display: grid; grid-auto-rows: 1fr; min-width: 0 }
  .bracket li { position: relative; display: flex; align-items: center; min-width: 0 }
  .joined li::before, .joined li::after { content: ''; position: absolute; width: 0.75rem; border: 1px solid var(--quiet); border-left: 0 }
  .joined li::before { inset: 25% auto 25% -1.5rem }
  .joined li::after { left: -0.75rem; border-width: 1px 0 0 }
}
.tally { padding-inline: 0.25rem; border-left: 1px solid var(--line) }
.tally, td.movement { font-size: 0.85rem }
svg { display: block; width: 100% }
svg text { fill: var(--quiet); font-size: 10px }
svg path { stroke: var(--line); stroke-width: 0.5 }
polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round }
polyline.trend { stroke: var(--quiet); stroke-width: 1; stroke-dasharray: 3 2 }
@media print { nav, .title a { display: none } }
@media (max-width: 36rem) {
  dl { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  table { font-size: 0.9rem }
  th, td { padding-inline: 0.25rem }
  .words { min-width: 4em }
  main > section > .scroll .quiet { display: none }
}
`;
