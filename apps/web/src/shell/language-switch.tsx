import { phrase } from '@tablelit/messages';
import type { JSX } from 'preact';
import { chooseLanguage, language, languages } from './language.ts';
import { t } from './say.ts';
import { toast } from './toast.tsx';

/** It shows the language's tag, and opens the device's own list, where each language names itself. */
export function LanguageSwitch(): JSX.Element {
  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    chooseLanguage(select.value).catch(() => {
      select.value = language();
      toast(phrase('language.failed'));
    });
  }
  return (
    <span class="language button round" data-tag={language().split('-')[0]}>
      <select aria-label={t('language.label')} value={language()} onChange={choose}>
        {Object.entries(languages()).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
