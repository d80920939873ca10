import type { ReactElement } from 'react';
import type { Picture } from '../../views/occasion.ts';

// Each is 320 by 128, with its subject in the middle, since a small frame cuts the sides. They show a premise, and no map.

type Place = Readonly<{ x: number; y: number; size?: number; turn?: number }>;

function placed({ x, y, size = 1, turn = 0 }: Place): string {
  return `translate(${x} ${y}) rotate(${turn}) scale(${size})`;
}

/** Heading right, before its `turn`. */
function Ship({ ink = 'own', ...place }: Place & Readonly<{ ink?: 'own' | 'good' | 'unseen' }>): ReactElement {
  return (
    <g className={ink} transform={placed(place)}>
      <path className="hull" d="M11 0-9 7.5-5 0-9-7.5Z" />
      <path className="wake" d="M-11 0h-26" />
    </g>
  );
}

function Planet({ ringed, ...place }: Place & Readonly<{ ringed?: true }>): ReactElement {
  return (
    <g transform={placed(place)}>
      <circle className="hull" r="20" />
      <path className="faint" d="M-18-8q18 5 36 0M-20 1q20 6 40 0M-16 11q16 4 32 0" />
      {ringed && <path d="M-19.5-5C-52 4-30 11 0 9 30 7 52-6 19-7" />}
    </g>
  );
}

function Rings({ x, y, radii }: Place & Readonly<{ radii: readonly number[] }>): ReactElement {
  return (
    <g className="faint">
      {radii.map((r) => (
        <circle key={r} cx={x} cy={y} r={r} />
      ))}
    </g>
  );
}

function Whale(place: Place): ReactElement {
  return (
    <g transform={placed(place)}>
      <path
        className="hull"
        d="M52 2C52-16 30-22 8-19-14-16-28-2-44-8l-7-14-4 12-14 1 13 9C-42 14-16 22 14 21 38 20 52 14 52 2Z"
      />
      <path className="hull" d="M12 13Q4 30-10 31-3 22 0 14" />
      <path d="M51 6Q38 12 25 6" />
      <path className="faint" d="M44 13q-12 4-24 1M-20-4h.01M-8-9h.01M4-11h.01" />
      <circle className="own lit" cx="29" cy="-3" r="1.6" />
    </g>
  );
}

function Freighter(place: Place): ReactElement {
  return (
    <g transform={placed(place)}>
      <path className="hull" d="M-30-8h44v16h-44ZM14-5h10l7 5-7 5H14ZM-30-5h-5v10h5" />
      <path className="faint" d="M-19-8v16M-8-8v16M3-8v16" />
    </g>
  );
}

function Yacht({ ink, ...place }: Place & Readonly<{ ink?: 'own' | 'good' }>): ReactElement {
  return (
    <g className={ink} transform={placed(place)}>
      <path className="hull" d="M2-34Q26-16 20-3H2ZM-2-28-16-3H-2ZM-18 1h42L12 8h-26Z" />
      <path className="wake" d="M-22 5h-38" />
    </g>
  );
}

export const SCENES: Readonly<Record<Picture, ReactElement>> = {
  beacon: (
    <>
      <path className="own haze" d="M160 44 0 8v52ZM160 44 320 22v56Z" />
      <Rings x={160} y={44} radii={[24, 44, 72, 108]} />
      <path className="hull" d="M153 58h14l8 50-15 14-15-14ZM149 58h22M160 12v14" />
      <path className="faint" d="M160 58v64M150 78h20M147 96h26" />
      <path className="own lit" d="m160 29 9 14-9 13-9-13Z" />
      <Ship x={84} y={96} turn={-28} />
      <Ship x={240} y={100} turn={212} ink="good" />
      <Ship x={256} y={22} turn={166} size={0.7} />
    </>
  ),
  duel: (
    <>
      <Rings x={112} y={76} radii={[32, 62, 94, 128]} />
      <path className="haze" d="M112 76 226 18a128 128 0 0 1 14 58Z" />
      <Planet x={282} y={108} size={1.5} />
      <Ship x={112} y={76} turn={-14} size={1.9} />
      <Ship x={206} y={46} turn={-36} size={1.7} ink="unseen" />
    </>
  ),
  liner: (
    <>
      <Rings x={186} y={34} radii={[10, 20, 34]} />
      <g transform="rotate(-11 160 68)">
        <path className="hull" d="M146 56h74q24 2 34 13-12 13-36 13h-76l7-8-8-6 9-5ZM166 56l5-11h36l8 11M192 45V36" />
        <path className="own dots" d="M162 69h66" />
      </g>
      <g transform="rotate(14 104 76)">
        <path className="hull" d="M72 62h58l3 8-8 5 7 6-6 7H72l-8-6V68ZM88 62l3-9h22l3 9" />
        <path className="faint dots" d="M78 75h40" />
      </g>
      <path className="faint" d="m138 100 7 3-5 5ZM132 44l6-4 1 7ZM158 108l5 1-3 4ZM44 40l10-5 3 9-8 4Z" />
      <Ship x={262} y={106} turn={205} />
      <Ship x={52} y={106} turn={-20} size={0.8} ink="good" />
    </>
  ),
  convoy: (
    <>
      <Planet x={312} y={40} size={2.2} />
      <path className="wake" d="M0 88 268 48" />
      <Freighter x={118} y={70} turn={-8.5} />
      <Freighter x={196} y={59} turn={-8.5} size={1.15} />
      <Ship x={150} y={28} turn={-8} />
      <Ship x={226} y={96} turn={-8} />
      <Ship x={140} y={108} turn={-8} />
      <Ship x={66} y={44} turn={-8} />
    </>
  ),
  stranger: (
    <>
      <Rings x={160} y={54} radii={[52, 76, 104]} />
      <g className="good">
        <path d="M140 66q-10 22 2 44M153 70q-6 20 2 50M167 70q6 20-2 50M180 66q10 22-2 44" />
        <path
          className="hull"
          d="M160 14c24 0 38 22 40 46-12 0-14 10-24 7-8 8-24 8-32 0-10 3-12-7-24-7 2-24 16-46 40-46Z"
        />
        <path d="M144 46q16-16 32 0-16 14-32 0Z" />
        <circle className="lit" cx="160" cy="45" r="3.5" />
        <path d="M226 30l6 12 6-12M248 44a6 6 0 1 1 6-6M88 30v14m-6-7h12l-4-7M62 50l6-10 6 10Z" />
      </g>
      <Ship x={84} y={102} turn={-30} />
      <Ship x={238} y={102} turn={210} />
    </>
  ),
  race: (
    <>
      <Planet x={40} y={20} size={1.3} ringed />
      <path className="wake" d="M0 118Q200 128 320 40" />
      <path d="M268 96V58l20 7-20 8" />
      <Rings x={268} y={98} radii={[4, 11]} />
      <Yacht x={108} y={100} turn={-2} size={0.85} ink="good" />
      <Yacht x={146} y={50} turn={-8} size={0.75} />
      <Yacht x={196} y={86} turn={-12} size={1.4} ink="own" />
    </>
  ),
  whales: (
    <>
      <g className="good">
        <Rings x={214} y={52} radii={[22, 38, 58]} />
        <Whale x={232} y={102} size={0.45} turn={-10} />
      </g>
      <Whale x={150} y={56} size={1.25} turn={-6} />
      <Ship x={78} y={106} turn={-10} />
      <Ship x={282} y={30} turn={160} size={0.8} />
    </>
  ),
  worlds: (
    <>
      <Rings x={150} y={64} radii={[84, 136]} />
      <Planet x={150} y={62} size={1.8} turn={-12} ringed />
      <g className="good">
        <Planet x={228} y={32} size={0.5} />
      </g>
      <Planet x={26} y={112} size={0.8} />
      <Ship x={244} y={98} turn={-32} size={1.2} />
    </>
  ),
  outpost: (
    <>
      <Planet x={300} y={138} size={3.2} />
      <g transform="rotate(-14 160 62)">
        <path d="M160 14v98M104 62h112" />
        <ellipse cx="160" cy="62" rx="56" ry="17" />
        <ellipse className="own dots" cx="160" cy="62" rx="47" ry="12" />
        <path className="hull" d="M151 40h18v44h-18ZM138 22h44v9h-44ZM145 96h30v7h-30Z" />
      </g>
      <Ship x={72} y={98} turn={-24} size={1.1} />
    </>
  ),
  nebula: (
    <>
      <path className="haze" d="M60 78C50 30 130 6 190 18s96 18 84 56-70 26-104 38S68 116 60 78Z" />
      <path className="good haze" d="M110 72c0-30 50-42 84-34s48 22 30 40-40 8-62 16-52 0-52-22Z" />
      <path className="faint" d="M84 84c-8-44 80-66 136-50M250 62c4 34-70 44-112 40M130 70c6-20 50-24 68-12" />
      <path className="own lit" d="m172 48 3 13 13 3-13 3-3 13-3-13-13-3 13-3Z" />
      <Ship x={92} y={96} turn={-22} size={1.2} />
    </>
  ),
};
