<script lang="ts">
  import { LANGUAGES, THEMES, type Language, type Settings } from '../../core/settings.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { playStoneSound } from '../board/sound.ts';
  import { m } from '../i18n/settings/index.ts';
  import Section from '../ui/Section.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { Option } from '../ui/types.ts';
  import Row from './Row.svelte';

  /** Each in its own words, so that it can be found from any other. */
  const NAMES: Record<Language, string> = { en: 'English', ja: '日本語', zh: '简体中文', ko: '한국어' };

  const themes = $derived(THEMES.map((value) => ({ value, label: m.themes[value] })));
  const languages: Option<Settings['language']>[] = $derived([
    { value: 'system', label: m.systemLanguage },
    ...LANGUAGES.map((value) => ({ value, label: NAMES[value] })),
  ]);

  function setSound(sound: boolean): void {
    void changeSettings({ sound });
    playStoneSound(0);
  }
</script>

<Section title={m.appearance}>
  <Row label={m.theme}>
    <Segmented
      label={m.theme}
      value={settings.theme}
      options={themes}
      onchange={(theme) => changeSettings({ theme })}
    />
  </Row>
  <Row label={m.language}>
    <Select
      label={m.language}
      hideLabel
      value={settings.language}
      options={languages}
      onchange={(language) => changeSettings({ language })}
    />
  </Row>
  <Switch
    label={m.coordinates}
    checked={settings.coordinates}
    onchange={(coordinates) => changeSettings({ coordinates })}
  />
  <Switch label={m.sound} checked={settings.sound} onchange={setSound} />
</Section>
