import { create } from 'zustand';

const SHOWN_FOR_MS = 6000;

export const useToasts = create<{ messages: string[] }>(() => ({ messages: [] }));

const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function toast(message: string, shownForMs = SHOWN_FOR_MS): void {
  if (!timers.has(message)) useToasts.setState(({ messages }) => ({ messages: [...messages, message] }));
  clearTimeout(timers.get(message));
  timers.set(
    message,
    setTimeout(() => dismissToast(message), shownForMs),
  );
}

export function dismissToast(message: string): void {
  clearTimeout(timers.get(message));
  timers.delete(message);
  useToasts.setState(({ messages }) => ({ messages: messages.filter((each) => each !== message) }));
}
