import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { ApiError, type Table } from '../../sdk/index.js';
import { useSite } from '../stores/queries.js';
import { currentConnection } from '../stores/session.js';
import { CopyField } from '../ui/copy-field.js';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';

export function ShareLink({ table }: { table: Table }): ReactNode {
  const link = new URL(`/table/${table.id}`, useSite()?.publicUrl ?? location.origin);
  const invite = async (field: (name: string) => string, form: HTMLFormElement): Promise<string> => {
    const reply = await currentConnection().request('table:invite', { tableId: table.id, username: field('username') });
    if (!reply.ok) throw new ApiError(reply.error.code, reply.error.message, 400);
    form.reset();
    return 'Invited.';
  };
  return (
    <div className="card stack">
      <div className="share">
        <QrCode text={link.href} />
        <div className="stack">
          <CopyField label="Invitation link" value={link.href} />
          {/^(localhost|127\.|\[::1)/.test(link.hostname) && (
            <small className="muted">
              This address works only on this computer. Open Playhall by its network address to share it.
            </small>
          )}
        </div>
      </div>
      {table.seats.max > 2 && (
        <Form submit="Invite" tone="" onSubmit={invite}>
          <Field label="Invite by username" name="username" required autoCapitalize="none" spellCheck={false} />
        </Form>
      )}
    </div>
  );
}

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 2 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
