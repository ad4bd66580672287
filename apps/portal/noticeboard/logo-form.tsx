'use client';

import { useState, type ReactNode } from 'react';
import { LeagueLogoUpdateMutation, type LeagueFragment } from '@/generated/graphql';
import { ConfirmButton } from '@/ui/forms/confirm-button';
import { Field } from '@/ui/forms/fields';
import { base64In, dataUrlOf } from '@/ui/forms/files';
import { Form } from '@/ui/forms/form';

const SIDE = 256;

/** Any picture that the browser can show, as a small PNG in a data URL. What a camera noted in it is left behind. */
async function shrink(file: File): Promise<string> {
  const image = new Image();
  image.src = await dataUrlOf(file);
  await image.decode();
  const scale = SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}

export function LogoForm({ league }: { league: LeagueFragment }): ReactNode {
  const [chosen, setChosen] = useState('');

  /** The browser holds the form back for as long as the picker has a complaint. */
  async function choose(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    picker.setCustomValidity('Choose a picture, such as a PNG, JPEG or SVG.');
    const png = file ? await shrink(file).catch(() => '') : '';
    if (picker.files?.[0] !== file) return;
    setChosen(png);
    if (png) picker.setCustomValidity('');
    else picker.reportValidity();
  }

  return (
    <Form
      mutation={LeagueLogoUpdateMutation}
      input={() => ({ leagueId: league.id, file: base64In(chosen) })}
      submit="Use this logo"
      done="The logo is now beside the league’s name."
      actions={
        league.logoUrl && (
          <ConfirmButton
            mutation={LeagueLogoUpdateMutation}
            input={{ leagueId: league.id }}
            look="quiet"
            title="Remove the logo?"
            description="To have it back, choose its file again."
            confirm="Remove it"
          >
            Remove the logo
          </ConfirmButton>
        )
      }
    >
      <Field
        name="file"
        label="A picture"
        hint="It is made small, and shown beside the league’s name."
        type="file"
        accept="image/*"
        onChange={({ target }) => void choose(target)}
        required
      />
      {chosen && <img className="logo-preview" src={chosen} alt="The logo that you chose" />}
    </Form>
  );
}
