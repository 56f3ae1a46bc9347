<script lang="ts">
  import type { NameCount } from '../../core/library/game.ts';
  import { call } from '../backend/client.ts';
  import { m } from '../i18n/library/index.ts';
  import { m as train } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte.ts';

  const { player }: { player: NameCount } = $props();

  async function accept(): Promise<void> {
    await call('library.setName', { name: player.name, isMine: true });
    toast(m.me.accepted, { tone: 'good' });
  }
</script>

<div class="ask">
  <p>{m.me.areYou(player.name)}</p>
  <Button size="small" variant="primary" onclick={accept}>{train.mine.thatIsMe}</Button>
</div>

<style>
  .ask {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin-top: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
