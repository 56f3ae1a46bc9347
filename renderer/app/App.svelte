<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { call, onCommand, onConnection } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/app/index.ts';
  import { locale } from '../i18n/format.ts';
  import Importer from '../library/Importer.svelte';
  import Notice from '../ui/Notice.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import KeyList from './KeyList.svelte';
  import { listenForKeys } from './keys.ts';
  import Rail from './Rail.svelte';
  import { reportFault } from './report.ts';
  import { navigate, parseRoute } from './route.ts';
  import { settings, showSettings } from './settings.svelte.ts';
  import Stage from './Stage.svelte';

  let route = $state.raw(parseRoute(location.hash));
  let showsKeys = $state(false);
  let isConnected = $state(true);

  const stored = live(
    () => call('settings.get').then((loaded) => (showSettings(loaded), loaded)),
    ['settings'],
  );
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'system' ? system : settings.theme;
    document.documentElement.lang = locale();
  });

  /** A screen with a search box of its own keeps the key. */
  function search(): void {
    const box = document.querySelector<HTMLInputElement>('main input[type=search]');
    if (box) box.focus();
    else navigate('library', { q: '' });
  }

  onMount(() => listenForKeys({ '?': () => (showsKeys = true), '/': search }));
  onMount(() => onConnection((value) => (isConnected = value)));
  onMount(() =>
    onCommand((command) => {
      if (command.name === 'keys') showsKeys = true;
      if (command.name === 'show') navigate(parseRoute(`#/${command.screen}`).screen, command.params);
    }),
  );
</script>

<svelte:head><title>{m.screens[route.screen]} · Sakiyomi</title></svelte:head>
<svelte:window
  onhashchange={() => (route = parseRoute(location.hash))}
  onunhandledrejection={(event) => reportFault(event.reason)}
/>

{#if stored.value}
  <div class="app">
    <Rail screen={route.screen} onkeys={() => (showsKeys = true)} />
    {#key route}<Stage {route} />{/key}
  </div>
{/if}
<KeyList bind:open={showsKeys} />
<Toasts><Importer /></Toasts>
{#if !isConnected}
  <div class="stopped"><Notice tone="bad" role="alert" title={m.stopped}>{m.stoppedHint}</Notice></div>
{/if}

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100dvh;
  }

  .stopped {
    position: fixed;
    inset: var(--space-4) var(--space-4) auto;
    z-index: 100;
    max-width: 32rem;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow-lg);
  }
</style>
