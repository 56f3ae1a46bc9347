// Node 20 cannot import TypeScript by itself. As a flag, this would be passed on to each of the backend's threads.
import { register } from 'tsx/esm/api';

register();
