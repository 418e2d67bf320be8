import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { asOneLine, MAX_CHAT_LENGTH } from '../../table/index.ts';
import { describeTime } from '../kit/dates.ts';
import { promptChanged } from '../kit/double-click.ts';
import { useText } from '../kit/language.tsx';
import { read, write } from '../kit/local-storage.ts';
import { useBack } from '../kit/use-back.ts';
import { useTyped } from '../kit/use-typed.ts';
import { typedChatOf } from '../storage/seats/held-seats.ts';
import './chat.css';
import { freshKey, type RemoteGame } from './connection/remote-game.ts';

/** The players' chat. It covers only a corner of the map, so that play goes on. */
export function Chat({ game, onClose }: { game: RemoteGame; onClose: () => void }): JSX.Element {
  const text = useText();
  const { t, touch } = text;
  const { chat, company } = game;
  const unsaid = game.outbox.all('say');
  // Unsent text goes to local storage, so that a message can be finished another day.
  const [typed, setTyped] = useTyped(typedChatOf(game.seat!), { read, write });
  const [lines, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  useBack(true, onClose);
  // On a touch screen, the field would bring up the keyboard over what has been said.
  useLayoutEffect(() => (touch ? lines : field).current!.focus({ preventScroll: true }), []);
  const showLatest = (): void => lines.current?.scrollTo({ top: lines.current.scrollHeight });
  useLayoutEffect(showLatest, [chat, unsaid.length]);
  // An on-screen keyboard takes room from the lines.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showLatest);
    observer.observe(lines.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    game.onUnsaid = (line) => setTyped(field.current!.value || line);
    return () => (game.onUnsaid = null);
  }, []);
  const send = (event: Event): void => {
    event.preventDefault();
    const line = asOneLine(typed ?? '');
    if (line) game.request({ type: 'say', id: freshKey(), text: line });
    setTyped(null);
    field.current!.focus({ preventScroll: true });
  };
  // No key pressed in here is a shortcut of the game. A letter goes to the field, wherever the last click fell.
  const onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey } = event;
    event.stopPropagation();
    if (key === 'Escape') onClose();
    else if (/^\S$/u.test(key) && !ctrlKey && !metaKey) field.current!.focus({ preventScroll: true });
  };
  const close = (): void => {
    // The second click of a double click would land on the map.
    promptChanged();
    onClose();
  };
  return (
    <section class="chat" aria-label={t('app.online.chat')} tabIndex={-1} onKeyDown={onKey}>
      <header>
        <h2>{t('app.online.chat')}</h2>
        <button onClick={close}>{t('app.close')}</button>
      </header>
      <div ref={lines} role="log" tabIndex={0} aria-label={t('app.online.chat')}>
        {chat.length + unsaid.length === 0 && <p class="quiet">{t('app.online.noChat')}</p>}
        {chat.map(({ side, text: said, at }, index) => (
          <p key={index} data-side={side}>
            <bdi class="speaker">{company!.names[side]}</bdi> <bdi class="said">{said}</bdi>{' '}
            <small>{describeTime(text, at, 'short')}</small>
          </p>
        ))}
        {unsaid.map((message) => (
          <p key={message.id} class="quiet">
            <bdi>{message.text}</bdi> <small>{t('app.online.sending')}</small>
          </p>
        ))}
      </div>
      <form onSubmit={send}>
        <input
          ref={field}
          aria-label={t('app.online.message')}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
          value={typed ?? ''}
          onInput={(event) => setTyped(event.currentTarget.value || null)}
        />
        <button>{t('app.online.send')}</button>
      </form>
    </section>
  );
}
