<script lang="ts">
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/settings/index.ts';
  import KataGoSettings from '../katago/Settings.svelte';
  import MyNames from '../library/settings/MyNames.svelte';
  import WatchedFolders from '../library/settings/WatchedFolders.svelte';
  import Page from '../ui/Page.svelte';
  import Appearance from './Appearance.svelte';
  import Storage from './Storage.svelte';
  import Study from './Study.svelte';

  const info = live(() => call('app.info'), ['settings']);
</script>

<Page title={m.title} width="narrow">
  <Appearance />
  <Study />
  <MyNames />
  <WatchedFolders />
  <KataGoSettings />
  <Storage info={info.value} />
  {#if info.value}<p class="small muted">{m.about(info.value.version)}</p>{/if}
</Page>
