<script lang="ts">
  import { BLACK, type Colour } from '../../core/board/colour.ts';

  /** Give a label unless the text beside it names the colour. */
  const { colour, label }: { colour: Colour; label?: string } = $props();
</script>

<span class={['stone', colour === BLACK && 'is-black']} role={label ? 'img' : undefined} aria-label={label}
></span>

<style>
  .stone {
    display: inline-block;
    flex: none;
    width: 0.95em;
    height: 0.95em;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff, var(--shell) 50%, #d6d1c2);
    vertical-align: -0.12em;
    box-shadow: 0 0 0 1px var(--line-strong);
    forced-color-adjust: none;
  }
  .is-black {
    background: radial-gradient(circle at 35% 30%, #5a5e66, var(--slate) 55%, #0b0c0e);
  }
</style>
