import './chat.css';
import { Ban, SendHorizontal } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { nameAmong } from '../../../shared/text/names.js';
import type { ChatMessage, Person } from '../../sdk/index.js';
import { setBlocked, useBlocks, useSite } from '../stores/queries.js';
import { asPlayer, attempt, useSession } from '../stores/session.js';
import { useConnected } from '../stores/use-connected.js';
import { Confirm } from '../ui/dialog.js';
import { PlayerName } from '../ui/player-name.js';

const KEPT_LINES = 200;

interface ChatBoxProps {
  matchId?: string;
  tableId?: string;
  /** When this turns true, what spectators said during play is fetched too. */
  over?: boolean;
}

export const ChatBox = memo(function ChatBox({ matchId, tableId, over }: ChatBoxProps): ReactNode {
  const connection = useConnected();
  const userId = useSession(({ user }) => user?.id);
  const muted = useSession(({ user }) => user?.muted === true);
  const blocked = useBlocks(userId).data?.users ?? [];
  const enabled = useSite()?.switches.chat ?? true;
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const [text, setText] = useState('');
  const [blocking, setBlocking] = useState<Person | null>(null);
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!connection) return;
    const merge = (more: ChatMessage[]): void =>
      setMessages((held) =>
        [...new Map([...held, ...more].map((line) => [line.id, line])).values()]
          .sort((a, b) => a.at.localeCompare(b.at))
          .slice(-KEPT_LINES),
      );
    void connection.request('chat:history', { matchId, tableId }).then((reply) => reply.ok && merge(reply.messages));
    return connection.on(
      'chat:message',
      (message) => (message.matchId ?? message.tableId) === (matchId ?? tableId) && merge([message]),
    );
    // The server held back what blocked people said, so the history is fetched again when one is unblocked.
  }, [connection, matchId, tableId, over, blocked.length]);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [messages]);

  const send = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    const reply = await asPlayer((player) => player.request('chat:send', { matchId, tableId, text }));
    if (!reply.ok) setText((typed) => typed || text);
  };
  const shown = messages.filter(({ from }) => !blocked.some(({ id }) => id === from.id));
  const speakers = [...new Map(shown.map(({ from }) => [from.id, from])).values()];

  if (!enabled) return null;
  return (
    <section className="card chat" aria-label="Chat">
      <div ref={log} className="chat-log" role="log" aria-label="Messages" tabIndex={0}>
        {shown.length === 0 && <p className="muted">Say hello, and be kind.</p>}
        {shown.map(({ id, from, text: said, spectator }) => (
          <p key={id}>
            <span>
              <PlayerName player={from} plain /> {spectator && <span className="badge">Watching</span>}{' '}
              <bdi>{said}</bdi>
            </span>
            {userId && from.id !== userId && (
              <button
                className="button quiet small icon"
                aria-label={`Block ${nameAmong(from, speakers)}`}
                title="Block"
                onClick={() => setBlocking(from)}
              >
                <Ban />
              </button>
            )}
          </p>
        ))}
      </div>
      <form onSubmit={(event) => void send(event)}>
        <input
          aria-label="Chat message"
          placeholder={muted ? 'An admin has muted you' : 'Write a message'}
          disabled={muted}
          maxLength={300}
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button className="button quiet icon" aria-label="Send" disabled={muted}>
          <SendHorizontal />
        </button>
      </form>
      {blocking && (
        <Confirm
          title={`Block ${nameAmong(blocking, speakers)}?`}
          yes="Yes, block"
          onClose={() => setBlocking(null)}
          onYes={() => attempt(setBlocked(blocking.username, true))}
        >
          You will not see their messages or invitations, or be paired with them by Play now. You can undo this in your
          settings.
        </Confirm>
      )}
    </section>
  );
});
