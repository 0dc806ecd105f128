import { create } from 'zustand';

const SHOWN_FOR_MS = 6000;

export const useToasts = create<{ messages: string[] }>(() => ({ messages: [] }));

export function toast(message: string): void {
  if (useToasts.getState().messages.includes(message)) return;
  useToasts.setState(({ messages }) => ({ messages: [...messages, message] }));
  setTimeout(
    () => useToasts.setState(({ messages }) => ({ messages: messages.filter((each) => each !== message) })),
    SHOWN_FOR_MS,
  );
}
