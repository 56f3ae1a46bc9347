<script lang="ts">
  import { reportFault } from '../app/report.ts';
  import { call } from '../backend/client.ts';
  import { host } from '../host/host.ts';
  import { m } from '../i18n/settings/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import { toast } from '../ui/toast.svelte.ts';

  const { path }: { path: string | undefined } = $props();
  let isMoving = $state(false);

  async function move(): Promise<void> {
    const folder = await host.pickFolder();
    if (!folder) return;
    isMoving = true;
    try {
      const { copied } = await call('app.moveLibrary', { folder });
      toast(copied ? m.copied : m.opened, { tone: 'good' });
    } catch (error) {
      reportFault(error);
    } finally {
      isMoving = false;
    }
  }
</script>

<Section title={m.place} text={m.placeHint}>
  <div class="cluster">
    <code>{path}</code>
    {#if host.revealLibrary}<Button onclick={host.revealLibrary}>{m.reveal}</Button>{/if}
    <Button disabled={isMoving} onclick={move}>{m.move}</Button>
  </div>
  {#if isMoving}<Busy text={m.moving} />{/if}
</Section>

<style>
  code {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
