import { createSnow } from 'snowsettle';
import { answer } from '../program/in-worker.js';

self.onmessage = ({ data }) => answer(createSnow, data);
