import './ui/fonts';
import './ui/theme.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';
import { recallLibrary } from './shell/library/Library.svelte';
import { loadPreferences } from './shell/preferences.svelte';

// With both at hand, the home screen is laid out once.
try {
  await Promise.all([loadPreferences(), recallLibrary()]);
} finally {
  mount(App, { target: document.body });
}
