<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="plumbing" tilewidth="100" tileheight="68" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="100" height="28" source="plumbing/pipe.png" />
 </tile>
 <tile id="1">
  <image width="68" height="28" source="plumbing/pipe_dial.png" />
 </tile>
 <tile id="2">
  <image width="68" height="28" source="plumbing/pipe_patched.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
  </animation>
  <image width="24" height="68" source="plumbing/outfall.png" />
 </tile>
 <tile id="4">
  <image width="24" height="68" source="plumbing/outfall_frame1.png" />
 </tile>
 <tile id="5">
  <image width="24" height="68" source="plumbing/outfall_frame2.png" />
 </tile>
</tileset>
