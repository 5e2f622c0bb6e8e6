import { createSnow } from '../../node_modules/snowsettle/dist/index.js';
import { answer } from '../program/in-worker.js';

self.onmessage = ({ data }) => answer(createSnow, data);
