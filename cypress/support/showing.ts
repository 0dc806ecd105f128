import type { Name } from './driver.js';

/**
 * Visible as Playwright has it. Cypress's own rule also hides what is transparent, such as our radio buttons, and what
 * is scrolled out of its box, such as an earlier line of chat.
 */
export function isShowing(element: Element | undefined): boolean {
  if (!element) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Only the innermost elements that hold the text count, since a visible parent also holds its hidden children's. */
export function showsText(document: Document, text: Name): boolean {
  const folded = (words: string): string => words.replace(/\s+/g, ' ').trim().toLowerCase();
  const holds = ({ textContent }: Element): boolean =>
    typeof text === 'string' ? folded(textContent).includes(folded(text)) : text.test(textContent);
  return [...document.body.querySelectorAll('*')].some(
    (element) => holds(element) && ![...element.children].some(holds) && isShowing(element),
  );
}
