import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { reasonOf } from '../stores/session.js';
import { Problem } from './page-states.js';

interface FormProps {
  submit: string;
  /** The submit button's look. */
  tone?: 'primary' | 'danger' | '';
  /** Gets the fields by name. A sentence it returns is shown as a success, and an error it throws as a problem. */
  onSubmit: (field: (name: string) => string, form: HTMLFormElement) => Promise<string | void>;
  children?: ReactNode;
}

/** A form that waits for its answer, shows it, and keeps what was typed when it is refused. */
export function Form({ submit, tone = 'primary', onSubmit, children }: FormProps): ReactNode {
  const [state, setState] = useState<{ busy?: boolean; problem?: string; done?: string }>({});
  const send = async (event: SyntheticEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (state.busy) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    setState({ busy: true });
    try {
      setState({ done: (await onSubmit((name) => (data.get(name) as string | null) ?? '', form)) ?? undefined });
    } catch (error) {
      setState({ problem: reasonOf(error) });
    }
  };
  return (
    <form className="stack form" onSubmit={(event) => void send(event)}>
      {children}
      <Problem>{state.problem}</Problem>
      <div className="row">
        <button className={`button ${tone}`} aria-disabled={state.busy}>
          {submit}
        </button>
        <span className="success" role="status">
          {state.done}
        </span>
      </div>
    </form>
  );
}
