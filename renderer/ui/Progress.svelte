<script lang="ts">
  interface Props {
    /** Names it for screen readers. */
    label: string;
    /** Left out while the amount of work is unknown. */
    value?: number | null;
    max?: number;
  }

  const { label, value = null, max = 1 }: Props = $props();
  const percent = $derived(value === null ? undefined : Math.min(100, (100 * value) / (max || 1)));
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={percent && Math.round(percent)}>
  <div class={['bar', value === null && 'is-unknown']} style:width="{percent ?? 35}%"></div>
</div>

<style>
  .track {
    width: 100%;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .bar {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width var(--slow);
  }
  .is-unknown {
    animation: sweep 1.4s ease-in-out infinite;
  }
  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 290%;
    }
  }
</style>
