<script lang="ts">
  import { MAX_DAILY_AMOUNT, MIN_DAILY_AMOUNT } from '../../core/settings.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { m } from '../i18n/settings/index.ts';
  import Section from '../ui/Section.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import Row from './Row.svelte';

  const USUAL_AMOUNTS = [MIN_DAILY_AMOUNT, 10, 15, 20, 30, 50, 75, MAX_DAILY_AMOUNT];

  const amounts = $derived(
    [...new Set([...USUAL_AMOUNTS, settings.dailyAmount])]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: m.problems(value) })),
  );
</script>

<Section title={m.study}>
  <Row label={m.dailyAmount} hint={m.dailyHint}>
    <Select
      label={m.dailyAmount}
      hideLabel
      value={settings.dailyAmount}
      options={amounts}
      onchange={(dailyAmount) => changeSettings({ dailyAmount })}
    />
  </Row>
  <Switch
    label={m.readingPractice}
    hint={m.readingHint}
    checked={settings.readingPractice}
    onchange={(readingPractice) => changeSettings({ readingPractice })}
  />
  <Switch
    label={m.guest}
    hint={m.guestHint}
    checked={settings.guest}
    onchange={(guest) => changeSettings({ guest })}
  />
</Section>
