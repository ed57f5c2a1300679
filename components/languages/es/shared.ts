// Model-written translation.
export const shared = {
  yes: 'Sí',
  no: 'No',
  close: 'Cerrar',
  download: 'Descargar',
  notSaved: 'No se está guardando nada: el almacenamiento de este navegador está bloqueado o lleno.',
  unreadable: 'Algunos datos guardados no se han podido leer. Se conservan.',
  newer:
    'Algunos datos guardados son de una versión más reciente de este juego. Se dejan como están y sus cambios no se guardan.',
  displaced: 'Aquí se jugó también otra partida, en otra pestaña o mientras no se podía guardar.',
  switchGame: 'Pasar a ella',
  badAttribute: '{name}="{value}" no es válido. Usa: {allowed}.',
};
