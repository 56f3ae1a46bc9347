<script lang="ts">
  import type { DrillProps } from './props.ts';

  const { header, actions }: DrillProps = $props();
</script>

{@render header?.()}
{@render actions?.()}
