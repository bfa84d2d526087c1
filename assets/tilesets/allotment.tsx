<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="allotment" tilewidth="84" tileheight="82" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="48" height="48" source="allotment/plot.png" />
 </tile>
 <tile id="1">
  <image width="48" height="48" source="allotment/plot_sown.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="36" y="64" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="320" />
   <frame tileid="4" duration="320" />
   <frame tileid="5" duration="320" />
   <frame tileid="6" duration="320" />
  </animation>
  <image width="84" height="82" source="allotment/scarecrow.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="340" />
   <frame tileid="7" duration="340" />
   <frame tileid="8" duration="340" />
   <frame tileid="9" duration="340" />
   <frame tileid="10" duration="340" />
  </animation>
  <image width="36" height="60" source="allotment/sunflower.png" />
 </tile>
 <tile id="4">
  <image width="84" height="82" source="allotment/scarecrow_frame1.png" />
 </tile>
 <tile id="5">
  <image width="84" height="82" source="allotment/scarecrow_frame2.png" />
 </tile>
 <tile id="6">
  <image width="84" height="82" source="allotment/scarecrow_frame3.png" />
 </tile>
 <tile id="7">
  <image width="36" height="60" source="allotment/sunflower_frame1.png" />
 </tile>
 <tile id="8">
  <image width="36" height="60" source="allotment/sunflower_frame2.png" />
 </tile>
 <tile id="9">
  <image width="36" height="60" source="allotment/sunflower_frame3.png" />
 </tile>
 <tile id="10">
  <image width="36" height="60" source="allotment/sunflower_frame4.png" />
 </tile>
</tileset>
