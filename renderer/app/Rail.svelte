<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Settings2 from '@lucide/svelte/icons/settings-2';
  import Target from '@lucide/svelte/icons/target';
  import { m } from '../i18n/app/index.ts';
  import Button from '../ui/Button.svelte';
  import type { Icon } from '../ui/types.ts';
  import icon from './icon.svg';
  import { href, type Screen } from './route.ts';
  import { settings } from './settings.svelte.ts';

  const { screen, onkeys }: { screen: Screen; onkeys: () => void } = $props();

  /** Each stop's first screen is where it leads; it is also lit for the others. */
  const STOPS: readonly { glyph: Icon; screens: readonly Screen[] }[] = [
    { glyph: Target, screens: ['train', 'drill', 'course', 'book', 'quiz', 'basics', 'play'] },
    { glyph: LibraryBig, screens: ['library', 'review', 'shape'] },
    { glyph: LayoutGrid, screens: ['problems', 'editor'] },
    { glyph: ChartLine, screens: ['progress'] },
    { glyph: Settings2, screens: ['settings'] },
  ];
</script>

<nav aria-label={m.rail}>
  <img src={icon} alt="Sakiyomi" width="40" height="40" />
  {#each STOPS as { glyph: Glyph, screens } (screens[0])}
    <a href={href(screens[0])} aria-current={screens.includes(screen) ? 'page' : undefined}>
      <span class="glyph"><Glyph size={20} strokeWidth={1.75} aria-hidden="true" /></span>
      {m.screens[screens[0]]}
    </a>
  {/each}
  <div class="foot">
    {#if settings.guest}<a class="guest" href={href('settings')} title={m.guestHint}>{m.guest}</a>{/if}
    <Button variant="quiet" icon={Keyboard} label={m.keys.title} shortcut="?" onclick={onkeys} />
  </div>
</nav>

<style>
  nav,
  a,
  .foot {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  nav {
    gap: var(--space-2);
    width: 4.75rem;
    padding: var(--space-4) var(--space-1) var(--space-3);
    overflow: hidden auto;
    background: var(--sunken);
    border-right: 1px solid var(--line);
  }

  img {
    margin-bottom: var(--space-3);
  }

  a {
    gap: 2px;
    width: 100%;
    padding: var(--space-1) 0;
    font-size: var(--text-xs);
    color: var(--ink-soft);
    text-decoration: none;
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  .glyph {
    display: grid;
    place-items: center;
    width: 3rem;
    height: 2rem;
    border-radius: 1rem;
    transition: background var(--quick);
  }

  a:hover .glyph {
    background: var(--hover);
  }

  a[aria-current] {
    font-weight: 600;
    color: var(--ink);
  }

  a[aria-current] .glyph {
    color: var(--on-accent);
    background: var(--accent);
  }

  .foot {
    gap: var(--space-2);
    width: 100%;
    margin-top: auto;
  }

  .guest {
    font-weight: 600;
    color: var(--warn);
    background: var(--warn-soft);
  }

  @media (max-height: 30rem) {
    nav {
      gap: 0;
      padding-block: var(--space-1);
    }

    img {
      display: none;
    }

    .glyph {
      height: 1.625rem;
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
