// Steps for pages in Italian: the briefing, and the coached practice.
import { expect, type Page } from '@playwright/test';
import { button, dialog, press, region } from './page.ts';

/** Longer than the pause within which two presses count as one. */
const BETWEEN_PRESSES_MS = 600;
const MOST_ROUNDS_OF_TAPS = 150;

export function slideTitle(page: Page) {
  return region(page, 'Briefing').getByRole('heading');
}

/** From the Master's lobby, through every slide and back. The `screens` must keep up. Returns what was shown and said. */
export async function giveBriefing(master: Page, ...screens: Page[]) {
  await press(master, 'Spiega il gioco');
  const slides: { title: string; said: string }[] = [];
  for (let last = false; !last;) {
    await expect(dialog(master, new RegExp(`^Briefing · ${slides.length + 1} di`))).toBeVisible();
    const title = (await slideTitle(master).textContent())!;
    for (const screen of screens) await expect(slideTitle(screen)).toHaveText(title);
    slides.push({ title, said: (await region(master, 'Da dire').textContent())! });
    last = await button(master, 'Avanti').isHidden();
    await master.waitForTimeout(BETWEEN_PRESSES_MS);
    await press(master, last ? 'Chiudi il briefing' : 'Avanti');
  }
  for (const page of [master, ...screens]) await expect(region(page, 'Briefing')).toBeHidden();
  return slides;
}

/** What the coach is on, and where it points once the page has come to rest. */
function coachOf(page: Page) {
  return page.evaluate(async () => {
    const look = () => {
      const box = document.querySelector('.coach-pointer')?.getBoundingClientRect();
      const at = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const under = at && document.elementFromPoint(at.x, at.y);
      const free = under && !under.closest('.press-shield, :disabled, [aria-disabled]');
      return { drill: document.querySelector<HTMLElement>('[data-drill]')?.dataset.drill, at: free ? at : null };
    };
    const before = look();
    await new Promise((resolve) => setTimeout(resolve, 300));
    return JSON.stringify(look()) === JSON.stringify(before) ? before : null;
  });
}

/** Taps what each phone's coach points at, and nothing else, until all have passed. Returns the drills that each did. */
export async function followPractice(...phones: Page[]) {
  const done = phones.map(() => new Set<string>());
  const allPassed = () => done.every((drills) => drills.has('passed'));
  for (let round = 0; round < MOST_ROUNDS_OF_TAPS && !allPassed(); round++) {
    await Promise.all(
      phones.map(async (phone, n) => {
        const { drill, at } = (await coachOf(phone)) ?? {};
        if (drill && (at || drill === 'passed')) done[n].add(drill);
        if (at) await phone.touchscreen.tap(at.x, at.y);
      }),
    );
  }
  for (const phone of phones) await expect(region(phone, 'Istruttore')).toContainText('Missione compiuta!');
  return done.map((drills) => [...drills]);
}

/** From the Master's lobby, through the practice mission and back. Every crew's phones must be among `phones`. */
export async function coachedPractice(master: Page, ...phones: Page[]) {
  await press(master, 'Giro di prova');
  const done = await followPractice(...phones);
  await press(master, 'Chiudi la prova');
  await press(dialog(master, 'Chiudere la prova?'), 'Chiudi la prova');
  for (const phone of phones) await expect(region(phone, 'Istruttore')).toBeHidden();
  return done;
}
