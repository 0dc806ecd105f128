import type { ReactNode } from 'react';
import { ApiError, type Table } from '../../sdk/index.js';
import { useSite } from '../stores/queries.js';
import { currentConnection } from '../stores/session.js';
import { CopyField } from '../ui/copy-field.js';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { QrCode } from '../ui/qr-code.js';

/** The ways to bring others to a table. One that is kept for those invited by name has no link. */
export function ShareLink({ table }: { table: Table }): ReactNode {
  const site = useSite();
  const link = new URL(`/table/${table.id}`, site?.publicUrl ?? site?.joinUrl ?? location.origin);
  const invite = async (field: (name: string) => string, form: HTMLFormElement): Promise<string> => {
    const reply = await currentConnection().request('table:invite', { tableId: table.id, username: field('username') });
    if (!reply.ok) throw new ApiError(reply.error.code, reply.error.message, 400);
    form.reset();
    return 'Invited.';
  };
  if (table.reserved && table.seats.max <= 2) return null;
  return (
    <div className="card stack">
      {!table.reserved && (
        <div className="share">
          <QrCode text={link.href} label="The link as a QR code" />
          <div className="stack">
            <CopyField label="Invitation link" value={link.href} />
            {/^(localhost|127\.|\[::1)/.test(link.hostname) && (
              <small className="muted">
                This address works only on this computer. Open Playhall by its network address to share it.
              </small>
            )}
          </div>
        </div>
      )}
      {table.seats.max > 2 && (
        <Form submit="Invite" tone="" onSubmit={invite}>
          <Field label="Invite by name" name="username" required autoCapitalize="none" spellCheck={false} />
        </Form>
      )}
    </div>
  );
}
