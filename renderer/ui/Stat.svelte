<script lang="ts">
  const { label, value, note }: { label: string; value: string; note?: string } = $props();
</script>

<dl>
  <dt class="small muted">{label}</dt>
  <dd class="value">{value}</dd>
  {#if note}<dd class="small muted">{note}</dd>{/if}
</dl>

<style>
  .value {
    font: 500 var(--text-2xl) / 1.25 var(--font-title);
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
