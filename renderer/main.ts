import './ui/fonts';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';

mount(App, { target: document.body });
