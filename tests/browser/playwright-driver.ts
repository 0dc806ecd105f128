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
    visit: step((path) => page.goto(path)),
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
    opponent: step((task) => opponent.run(task)),
  });
  for (const run of steps) await run();
}
