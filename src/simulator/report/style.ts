/** The colours and faces of the game's own pages. */
export const STYLE = `
:root { --line: #1d3450; --dim: #93a9c2; --own: #ffbe4d; --glow: #5fdcf2; color-scheme: dark; }
* { box-sizing: border-box; margin: 0; padding: 0; }
body { background: #050a14; color: #e2edf8; font: 1rem/1.4 'Atkinson Hyperlegible Next', 'Fira Sans', system-ui, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); gap: 1rem;
  max-width: 70rem; margin: auto; padding: 1.5rem 1rem; }
header, footer, .wide { grid-column: 1 / -1; }
h1, h2, b, figcaption { font-family: Oxanium, system-ui, sans-serif; font-weight: 700; }
h1 { color: var(--own); font-size: 2rem; }
h2 { margin-bottom: .75rem; color: var(--glow); font-size: .9rem; letter-spacing: .08em; text-transform: uppercase; }
section { padding: 1rem; border: 1px solid var(--line); border-radius: 3px; background: #0a1424; }
p, dt, small, .key { color: var(--dim); }
section p { margin-top: .5rem; font-size: .9rem; }
ul { list-style: none; }
.verdict { margin-top: .75rem; padding: .5rem .9rem; border-left: 3px dashed; background: #0a1424; color: #f5e663; }
.verdict[data-fair='true'] { border-left-style: solid; color: #6fe3a5; }
dl { display: grid; grid-template-columns: 2fr 3fr; gap: .4rem 1rem; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th { width: 26%; padding-right: .5rem; font-weight: 400; text-align: left; }
td:last-child { width: 8rem; text-align: right; white-space: nowrap; }
td svg, svg[role] { display: block; width: 100%; }
text { fill: var(--dim); font-size: 13px; }
.rule { fill: none; stroke: var(--line); }
.fair { fill: #6fe3a5; opacity: .11; }
.bar { fill: var(--own); }
.whisker { stroke: #fff; stroke-width: 2; }
.thing { fill: none; stroke: #fff; stroke-width: 1.4; }
.key { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: .5rem; font-size: .9rem; }
.key li { display: flex; align-items: center; gap: .4rem; }
.targets li { display: grid; grid-template-columns: 1fr 14em; align-items: center; gap: .1rem .75rem; margin-bottom: .6rem; --tone: #f5e663; }
.targets [data-met='true'] { --tone: #6fe3a5; }
.targets span { grid-area: 1 / 1 / 2 / 3; padding-right: 3.2em; }
.targets b { grid-area: 1 / 2; align-self: start; color: var(--tone); text-align: right; }
.targets svg { width: 100%; overflow: visible; fill: var(--tone); }
.targets .fair { opacity: .25; }
.targets small { text-align: right; }
.targets em, .advice { color: var(--tone, #f5e663); font-style: normal; }
@media (max-width: 30rem) { .targets svg, .targets small { grid-column: 1 / 3; } }
.maps { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 1rem; }
`;
