<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { changeSettings } from '../app/change-settings.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import { m as app } from '../i18n/app/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Loaded from '../progress/Loaded.svelte';
  import { liveToday } from '../progress/live-today.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import CategoryCard from './CategoryCard.svelte';
  import MineCard from './MineCard.svelte';
  import RushCard from './RushCard.svelte';
  import Today from './Today.svelte';

  const overview = liveToday((now) => call('study.overview', now));
</script>

<Page title={app.screens.train}>
  {#snippet actions()}
    <Button
      variant="quiet"
      size="small"
      icon={UserRound}
      pressed={settings.guest}
      title={app.guestHint}
      onclick={() => changeSettings({ guest: !settings.guest })}
    >
      {m.guestMode}
    </Button>
  {/snippet}
  <Loaded live={overview}>
    {#snippet children(value)}
      <div class="train">
        <Today overview={value} />
        <section aria-labelledby="techniques">
          <h2 id="techniques" class="visually-hidden">{m.techniques}</h2>
          <ul>
            {#each value.categories as tally (tally.category)}<li><CategoryCard {tally} /></li>{/each}
          </ul>
        </section>
        <div class="pair">
          <MineCard overview={value} />
          <RushCard bests={value.rush} />
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .train {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    margin-top: calc(-1 * var(--space-3));
    container: train / inline-size;
  }
  ul,
  .pair {
    display: grid;
    gap: var(--space-4);
  }
  ul {
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
  }
  @container train (width > 44rem) {
    .pair {
      grid-template-columns: calc((100% - 4 * var(--space-4)) * 3 / 5 + 2 * var(--space-4)) minmax(0, 1fr);
    }
  }
</style>
