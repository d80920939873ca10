import type { ComponentType, ReactElement } from 'react';
import type { SeatView } from '../../../views/types.ts';
import { useOnDemand } from '../../client/useOnDemand.ts';

type Props = Readonly<{ seat: SeatView }>;

const load = (): Promise<Readonly<{ default: ComponentType<Props> }>> =>
  import('../../school/practice/PracticeCoach.tsx');

/** The practice round's coach, which is fetched only for a practice. */
export function Practice({ seat }: Props): ReactElement | null {
  const coach = useOnDemand(load, 'school');
  return coach && <coach.default seat={seat} />;
}
