import { type ReactNode, useState } from 'react';
import { type SeedingMethod, SignUpDrawMutation, type SignUpListFragment } from '@/generated/graphql';
import type { ShownSeason } from '@/season/shown';
import { Checkbox, Fieldset, Options } from '@/ui/forms/fields';
import { FormDialog } from '@/ui/forms/form-dialog';
import { count } from '@/ui/format';

const SEEDINGS = [
  { value: 'RATING', label: 'By rating', hint: 'Newcomers go last, by lot.' },
  { value: 'LOT', label: 'By lot' },
  { value: 'HAND', label: 'By hand' },
] as const;

interface DrawProps {
  season: ShownSeason;
  signUp: SignUpListFragment;
  checkingIn: boolean;
}

export function DrawDialog({ season, signUp, checkingIn }: DrawProps): ReactNode {
  const [seeding, setSeeding] = useState<SeedingMethod>('RATING');
  const [tapped, setTapped] = useState<string[]>([]);
  const size = checkingIn ? Math.min(signUp.checkedInCount, signUp.cap ?? Infinity) : signUp.placedCount;
  if (size < 2)
    return (
      <p className="small soft">
        The draw can be made once two have {checkingIn ? 'checked in' : 'signed up'}.
      </p>
    );

  const field = signUp.entries.nodes.filter(({ checkedIn }) => checkedIn || !checkingIn).slice(0, size);
  const seeds = tapped.filter((id) => field.some(({ player }) => player.id === id));
  const absent = signUp.placedCount + signUp.waitingCount - signUp.checkedInCount;
  const opening = season.stages.filter(({ qualification }) => !qualification);
  const feedPlayoff = season.stages.flatMap(({ qualification }) =>
    qualification && qualification.stages.length > 1 ? qualification.stages : [],
  );
  return (
    <FormDialog
      trigger="Make the draw"
      look="primary"
      title={`Draw ${count(size, 'player')}`}
      description={
        <>
          {checkingIn && absent > 0 && (
            <p>{count(absent, 'player has', 'players have')} not checked in, and will be left out.</p>
          )}
          <p>
            This ends the sign-up.{season.tournament && ' You can undo it until the first result is in.'}
            {opening.some(({ entrants }) => entrants.totalCount > 0) &&
              ' Its players take the place of the entrants that were set before.'}
          </p>
        </>
      }
      mutation={SignUpDrawMutation}
      input={(values) => ({
        seasonId: season.id,
        seeding: seeding === 'HAND' && seeds.length === 0 ? 'RATING' : seeding,
        playerIds: seeding === 'HAND' ? seeds : [],
        divisionIds: values.all('divisionIds'),
        start: !values.checked('draft'),
      })}
      submit={season.tournament ? 'Draw and start' : 'Draw'}
    >
      <Options name="seeding" label="Seeds" options={SEEDINGS} value={seeding} onChange={setSeeding} />
      {seeding === 'HAND' && (
        <Fieldset name="playerIds" label="Tap the top seeds, best first" hint="The rest follow by rating.">
          <div className="picks">
            {field.map(({ player: { id, name } }) => (
              <label key={id} className="option">
                <input
                  type="checkbox"
                  checked={seeds.includes(id)}
                  onChange={({ target }) =>
                    setTapped(target.checked ? [...seeds, id] : seeds.filter((each) => each !== id))
                  }
                />
                <span>
                  {seeds.includes(id) && `${seeds.indexOf(id) + 1}. `}
                  <bdi>{name}</bdi>
                </span>
              </label>
            ))}
          </div>
        </Fieldset>
      )}
      {opening.length > 1 && (
        <Fieldset
          name="divisionIds"
          label="Divisions"
          hint="These share the players, with the top seeds in the first. Every other stage gets them all."
        >
          {opening.map(({ id, name }) => (
            <Checkbox
              key={id}
              name="divisionIds"
              value={id}
              label={<bdi>{name}</bdi>}
              defaultChecked={feedPlayoff.some((each) => each.id === id)}
            />
          ))}
        </Fieldset>
      )}
      {!season.tournament && <Checkbox name="draft" label="Let me look it over before it starts" />}
    </FormDialog>
  );
}
