import type { JSX } from 'preact';
import type { GameSummary } from '../../../table/index.ts';
import type { Text } from '../../../text/index.ts';
import { describeResult } from '../../../text/names.ts';
import { describeTime } from '../../kit/dates.ts';
import { useText } from '../../kit/language.tsx';
import { Outbox } from '../../storage/seats/outbox.ts';
import { describeNews } from '../alerts/news.ts';
import { describeWait, describeWithdrawal } from './describe-seat.ts';
import { LostSeat } from './LostSeat.tsx';
import { newsOfGames, opponentIn, type MyGame } from './use-my-games.ts';

function describeState(text: Text, summary: GameSummary): string {
  const { state, result, resigned, asked } = summary;
  const name = opponentIn(summary);
  if (state === 'withdrawn') return describeWithdrawal(text, summary);
  if (result) return describeResult(text, result, resigned);
  if (name === null) return describeWait(text, summary);
  return asked === null ? text.t('app.online.waiting', { names: name }) : text.t('app.online.yourTurn');
}

/** A game's row on the home screen. */
export function GameDescription({ seat, listing }: MyGame): JSX.Element {
  const usual = useText();
  if ('fault' in listing) return <LostSeat seat={seat} fault={listing.fault} />;
  const text = usual.forArmies(listing.armies);
  const { t } = text;
  const { side, battle, scenario, turn, hour, points, rematch, unreadChat, changedAt, restoredAt } = listing;
  const name = opponentIn(listing);
  const progress = [t('app.turn', { turn, hour: t('terms.hour', { hour }) }), t('app.home.points', points)];
  const facts = [
    battle,
    t(`app.online.playing.${side}`),
    name === null ? [] : progress,
    describeTime(text, changedAt),
  ];
  const { messages, rejected } = new Outbox(seat.token);
  const remarks = [
    rematch.length === 1 &&
      t(rematch[0] === side ? 'app.online.rematch.yours' : 'app.online.news.rematch', { name: name! }),
    unreadChat > 0 && t('app.online.unread', { count: unreadChat }),
    restoredAt > 0 && restoredAt !== seat.sawRestore && t('app.online.restored.short'),
    messages.length + rejected.length > 0 && t('app.online.unsent.short'),
  ];
  const news = newsOfGames({ seat, listing });
  return (
    <p data-state={listing.state} data-unseen={news.some(({ kind }) => /resigned|ended/.test(kind))}>
      <strong>{scenario}</strong> {name !== null && <bdi>{t('app.online.against', { name })}</bdi>} ·{' '}
      <span class="stage">{describeState(text, listing)}</span>
      {remarks.map((remark) => remark && ` · ${remark}`)}
      {news
        .filter(({ kind }) => kind === 'relink' || kind === 'ownRelink')
        .map((each) => (
          <span key={each.kind}>
            {' · '}
            <mark>{describeNews(text, each)}</mark>
          </span>
        ))}
      <small>{facts.flat().join(' · ')}</small>
    </p>
  );
}
