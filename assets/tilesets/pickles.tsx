<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pickles" tilewidth="96" tileheight="86" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="88" height="72" source="pickles/shelves_1.png" />
 </tile>
 <tile id="1">
  <image width="88" height="72" source="pickles/shelves_2.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="16" y="52" width="64" height="28" />
  </objectgroup>
  <image width="96" height="86" source="pickles/cask.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="20" y="12" width="48" height="48">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="600" />
   <frame tileid="7" duration="600" />
  </animation>
  <image width="88" height="66" source="pickles/vat.png" />
 </tile>
 <tile id="4">
  <image width="20" height="48" source="pickles/onions.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="10" y="16" width="40" height="12" />
  </objectgroup>
  <image width="60" height="34" source="pickles/jars.png" />
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="640" />
   <frame tileid="8" duration="640" />
  </animation>
  <image width="26" height="16" source="pickles/gherkin.png" />
 </tile>
 <tile id="7">
  <image width="88" height="66" source="pickles/vat_frame1.png" />
 </tile>
 <tile id="8">
  <image width="26" height="16" source="pickles/gherkin_frame1.png" />
 </tile>
</tileset>
