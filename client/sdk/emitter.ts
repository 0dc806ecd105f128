type Listener = (payload: never) => void;

/** Typed events that work the same in a browser and in Node. */
export class Emitter<Events> {
  private readonly listeners = new Map<keyof Events, Set<Listener>>();

  /** Returns the way to stop listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of [...(this.listeners.get(name) ?? [])]) listener(payload as never);
  }
}
