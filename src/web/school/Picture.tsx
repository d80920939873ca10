import { type ReactElement, type ReactNode, useId } from 'react';
import type { Lesson, Teaching } from '../../pictures/lessons.ts';
import { FRAME, LOOP_SECONDS, type Mark, type Motion } from '../../pictures/marks.ts';
import { pictureOf, stillOf } from '../../pictures/picture.ts';
import { Shape } from '../chart/Shape.tsx';
import { useTranslation } from '../client/language.ts';
import './picture.css';

// SVG's own animation moves the `transform` attribute, which every browser places rightly at any zoom.
const LOOP = { dur: LOOP_SECONDS, repeatCount: 'indefinite' } as const;
const FADE_SECONDS = 0.2;
const RIPPLE_SECONDS = 1.2;
const SHAPE_SIZE = 24;
const ANCHORS = { left: 'start', centre: 'middle', right: 'end' } as const;

type Frame = readonly [seconds: number, value: string | number];

/** The first value holds from the start of the loop, and the last to its end. */
function timeline(frames: readonly Frame[]): typeof LOOP & Readonly<{ keyTimes: string; values: string }> {
  const values = frames.map(([, value]) => value);
  return {
    ...LOOP,
    keyTimes: [0, ...frames.map(([seconds]) => seconds / LOOP_SECONDS), 1].join(';'),
    values: [values[0], ...values, values.at(-1)].join(';'),
  };
}

function fade(seconds: number, to: 0 | 1): Frame[] {
  return [
    [seconds, 1 - to],
    [seconds + FADE_SECONDS, to],
  ];
}

function Moving({ from, until, way, children }: Motion & Readonly<{ children: ReactNode }>): ReactElement {
  const fades = [...(from === undefined ? [] : fade(from, 1)), ...(until === undefined ? [] : fade(until, 0))];
  const places = way?.map(([seconds, dx, dy]): Frame => [seconds, `${dx} ${dy}`]);
  return (
    <g>
      {fades.length > 0 && <animate attributeName="opacity" {...timeline(fades)} />}
      {places && <animateTransform attributeName="transform" type="translate" {...timeline(places)} />}
      {children}
    </g>
  );
}

function Ripple({ at: [x, y], radius, tone, from }: Extract<Mark, { type: 'ripple' }>): ReactElement {
  const end = from + RIPPLE_SECONDS;
  const radii: Frame[] = [
    [from, 0],
    [end, radius],
  ];
  return (
    <circle cx={x} cy={y} data-tone={tone}>
      <animate attributeName="r" {...timeline(radii)} />
      <animate attributeName="opacity" {...timeline([...fade(from, 1), [end, 0]])} />
    </circle>
  );
}

function Sweep({ at: [x, y], radius }: Extract<Mark, { type: 'sweep' }>): ReactElement {
  const trail = useId();
  return (
    <g transform={`translate(${x} ${y})`}>
      <linearGradient id={trail}>
        <stop stopColor="var(--glow)" stopOpacity={0} />
        <stop offset={1} stopColor="var(--glow)" stopOpacity={0.5} />
      </linearGradient>
      <g>
        <animateTransform attributeName="transform" type="rotate" values="0;720" {...LOOP} />
        <path
          d={`M0 0L${-radius * 0.6} ${-radius * 0.8}A${radius} ${radius} 0 0 1 0 ${-radius}Z`}
          fill={`url(#${trail})`}
        />
        <path d={`M0 0V${-radius}`} data-tone="glow" />
      </g>
    </g>
  );
}

function Drawn({ mark }: Readonly<{ mark: Mark }>): ReactElement {
  switch (mark.type) {
    case 'path':
      return (
        <path
          d={mark.d}
          data-tone={mark.tone}
          data-fill={mark.fill}
          strokeWidth={mark.weight}
          strokeDasharray={mark.dashed ? '3 3' : undefined}
        />
      );
    case 'label':
      return (
        <text
          x={mark.at[0]}
          y={mark.at[1]}
          dy="0.36em"
          data-tone={mark.tone}
          fontSize={mark.size}
          textAnchor={ANCHORS[mark.align]}
        >
          {mark.text}
        </text>
      );
    case 'thing':
      return (
        <g transform={`translate(${mark.at.join(' ')}) scale(${mark.size / SHAPE_SIZE})`}>
          <Shape kind={mark.kind} facing={mark.facing} own={mark.own} />
        </g>
      );
    case 'group':
      return <Moving {...mark}>{drawn(mark.marks)}</Moving>;
    case 'ripple':
      return <Ripple {...mark} />;
    case 'sweep':
      return <Sweep {...mark} />;
  }
}

function drawn(marks: readonly Mark[]): ReactElement[] {
  return marks.map((mark, index) => <Drawn key={index} mark={mark} />);
}

type Props = Readonly<{ lesson: Lesson; table: Teaching; moving?: boolean }>;

/** It says nothing that the sentence beside it does not. */
export function Picture({ lesson, table, moving }: Props): ReactElement {
  const { t } = useTranslation('school');
  const marks = pictureOf(lesson, table, t);
  return (
    <svg key={lesson} className="illustration" viewBox={`0 0 ${FRAME.width} ${FRAME.height}`} aria-hidden="true">
      {moving ? (
        <Moving from={0} until={LOOP_SECONDS - FADE_SECONDS * 1.5}>
          {drawn(marks)}
        </Moving>
      ) : (
        drawn(stillOf(marks))
      )}
    </svg>
  );
}
