const PATHS = {
  yahtzee:
    'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8h.3v.3H8zM15.7 8h.3v.3h-.3zM11.85 11.85h.3v.3h-.3zM8 15.7h.3v.3H8zM15.7 15.7h.3v.3h-.3z',
  darts: 'M20.5 12A8.5 8.5 0 1 1 12 3.5M16 12a4 4 0 1 1-4-4M12 12l6-6M17 7V4l2.5-2v2.5H22L20 7z',
  mahjongg:
    'M7 2h10a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM8.5 9h7l-.8 4.5H9.3zM12 6v12',
  league: 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3v2a4 4 0 0 0 4 4M17 5h4v2a4 4 0 0 1-4 4M12 15v5M8 21h8',
  puzzle: 'M4 8h5a2.8 2.8 0 1 1 3 0h5v5a2.8 2.8 0 1 1 0 3v5H4z',
  globe: 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18zM3 12h18',
  more: 'M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): string =>
  `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;
