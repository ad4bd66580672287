'use client';

import type { ReactNode } from 'react';
import { useLive } from '@/api/use-live';
import { Wall } from '@/app/screen/wall';
import {
  type SignUpListFragment,
  SignUpLiveSubscription,
  type WallStageFragment,
  WallStageLiveSubscription,
} from '@/generated/graphql';
import { FORMATS, isShownAsBracket } from '@/season/formats';
import { GAMES } from '@/ui/games';
import { type Phase, usePhase } from '../phase';
import { Play } from './play';
import { SignUpList } from './sign-up-list';

interface Props {
  name: string;
  leagueName: string;
  /** Of the sign-up's subscription. */
  variables: { id: string; first: number };
  signUp: SignUpListFragment;
  stage: WallStageFragment;
  renderedAt: number;
  /** The tournament's page. */
  url: string;
  /** The address that also lets newcomers into the league, if this wall was given it. */
  inviteUrl: string | null;
}

function invitationOf({ status, checkingIn }: Phase, invites: boolean): string {
  if (status !== 'OPEN') return checkingIn ? 'Scan to check in' : 'Scan to see the list';
  return `${invites ? 'Scan' : 'In the league? Scan'} to sign up${checkingIn ? ' or check in' : ''}`;
}

export function TournamentWall({ name, leagueName, variables, url, inviteUrl, ...props }: Props): ReactNode {
  const signUp = useLive(SignUpLiveSubscription, variables, props.signUp, (pushed) => pushed.signUpUpdated);
  const stage = useLive(
    WallStageLiveSubscription,
    { id: props.stage.id, tabular: !isShownAsBracket(props.stage) },
    props.stage,
    (pushed) => pushed.stageUpdated,
  );
  const phase = usePhase(signUp, props.renderedAt);
  const kicker = `${leagueName} · ${GAMES[stage.game].name} · ${FORMATS[stage.format].name}`;
  if (stage.status === 'DRAFT')
    return (
      <Wall
        kicker={kicker}
        title={name}
        url={inviteUrl ?? url}
        invitation={invitationOf(phase, inviteUrl !== null)}
        joining
      >
        <SignUpList signUp={signUp} phase={phase} />
      </Wall>
    );
  const invitation = stage.status === 'FINISHED' ? 'Scan for every result' : 'Scan to find your match';
  return (
    <Wall kicker={kicker} title={name} url={url} invitation={invitation}>
      <Play stage={stage} />
    </Wall>
  );
}
