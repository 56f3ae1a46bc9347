<script lang="ts">
  import { navigate } from '../app/route.ts';
  import { m } from '../i18n/basics/index.ts';
  import Button from '../ui/Button.svelte';
  import Offer from './Offer.svelte';
</script>

<Offer title={m.offer.title} text={m.offer.text}>
  {#snippet action()}
    <div class="cluster">
      <Button onclick={() => navigate('basics')}>{m.title}</Button>
      <Button onclick={() => navigate('play')}>{m.game.offer}</Button>
    </div>
  {/snippet}
</Offer>
