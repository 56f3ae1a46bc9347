export const drillContract = {};
