// Emscripten's library of the functions that host.h leaves to the page.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
    host_show: function () { Module.host.show.apply(null, arguments); },
    host_measure_picture: function () { return Module.host.measurePicture.apply(null, arguments); },
    host_draw_picture: function () { Module.host.drawPicture.apply(null, arguments); },
    host_film_length: function () { return Module.host.filmLength.apply(null, arguments); },
    host_draw_film: function () { Module.host.drawFilm.apply(null, arguments); },
    host_rewind_film: function () { Module.host.rewindFilm(); },
    host_open_music: function () { return Module.host.openMusic.apply(null, arguments); },
    host_read_music: function () { Module.host.readMusic.apply(null, arguments); },
    host_speak: function () { Module.host.speak.apply(null, arguments); },
    host_hush: function () { Module.host.hush(); },
    host_is_speaking: function () { return Module.host.isSpeaking(); },
});
