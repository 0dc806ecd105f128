import { expect } from '@playwright/test';

/** Runs steps written for the journeys' driver in a Playwright page. */
export async function drive(page, write, opponent = undefined) {
  const steps = [];
  const step =
    (run) =>
    (...args) =>
      void steps.push(() => run(...args));
  const find = (role, name) => page.getByRole(role, { name, exact: true }).first();
  const field = (label) => page.getByLabel(label, { exact: true });
  write({
    visit: step((path) => page.goto(path.replace('//127.0.0.1:', '//club.test:'))),
    reload: step(() => page.reload()),
    click: step((role, name) => find(role, name).click()),
    clickAt: step(async (role, name, x, y) => {
      const { width, height } = await find(role, name).boundingBox();
      await find(role, name).click({ position: { x: width * x, y: height * y } });
    }),
    fill: step((label, text) => field(label).fill(text)),
    press: step((key) => page.keyboard.press(key)),
    upload: step((label, { name, text }) =>
      field(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
    ),
    see: step((text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible()),
    seeRole: step((role, name) => expect(find(role, name)).toBeVisible()),
    read: step(async (role, then) => {
      await expect(page.getByRole(role).first()).toBeVisible();
      then(await page.getByRole(role).allTextContents());
    }),
    readField: step(async (label, then) => then(await field(label).inputValue())),
    opponent: step(async (task, then) => {
      const answer = await opponent.run(task);
      then?.(answer);
    }),
  });
  // A step may add steps, which come before the rest.
  const runAdded = async () => {
    for (const run of steps.splice(0)) {
      await run();
      await runAdded();
    }
  };
  await runAdded();
}
