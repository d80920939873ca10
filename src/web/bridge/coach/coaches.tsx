// Few bridges need a coach, so each is fetched when it is wanted.
import type { ComponentType, ReactElement } from 'react';
import type { SeatView } from '../../../views/types.ts';
import { useOnDemand } from '../../client/useOnDemand.ts';
import type { Layout } from '../frame/layout.ts';

type PracticeProps = Readonly<{ seat: SeatView }>;
type LessonProps = Readonly<{ layout: Layout }>;

const loadPractice = (): Promise<Readonly<{ default: ComponentType<PracticeProps> }>> =>
  import('../../school/practice/PracticeCoach.tsx');
const loadLesson = (): Promise<Readonly<{ Coach: ComponentType<LessonProps> }>> =>
  import('../../school/lesson/Coach.tsx');

export function Practice({ seat }: PracticeProps): ReactElement | null {
  const coach = useOnDemand(loadPractice, 'school');
  return coach && <coach.default seat={seat} />;
}

export function Lesson({ layout }: LessonProps): ReactElement | null {
  const lesson = useOnDemand(loadLesson);
  return lesson && <lesson.Coach layout={layout} />;
}
