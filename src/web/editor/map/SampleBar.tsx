import type { ReactElement } from 'react';
import { isDrawn } from '../../../scenario/variety/plan.ts';
import { useTranslation } from '../../client/language.ts';
import { Button } from '../../ui/Button.tsx';
import { CrewsChoice } from '../../ui/game/CrewsChoice.tsx';
import { useBench } from '../bench.ts';
import { Sign } from '../Sign.tsx';

/** For a scenario whose games differ: which of them the map shows. */
export function SampleBar(): ReactElement | null {
  const { t } = useTranslation('editor');
  const { reading, sampling, setSampling } = useBench();
  if (!reading.sample) return null;
  const { plan, ships } = reading.sample.cast;
  return (
    <div className="sample-bar">
      <CrewsChoice range={plan.range} value={ships.length} onChange={(crews) => setSampling({ ...sampling, crews })} />
      {isDrawn(plan) && (
        <Button tone="quiet" onPress={() => setSampling({ ...sampling, seed: sampling.seed + 1 })}>
          <Sign name="die" />
          {t('editor.sample.again')}
        </Button>
      )}
    </div>
  );
}
