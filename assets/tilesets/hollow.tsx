<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hollow" tilewidth="32" tileheight="32" tilecount="688" columns="16">
 <image source="hollow.png" width="512" height="1376" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="leaves" />
  </properties>
 </tile>
 <tile id="224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="243">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="244">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 20,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,0 32,0 32,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,12 12,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 0,20" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="12,32 32,12 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 32,12 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="20" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 12,32 0,20" />
   </object>
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,20 20,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="274">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="footsteps" value="dirt" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="386" duration="420" />
   <frame tileid="486" duration="420" />
   <frame tileid="487" duration="420" />
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="387" duration="420" />
   <frame tileid="488" duration="420" />
   <frame tileid="489" duration="420" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="388" duration="420" />
   <frame tileid="490" duration="420" />
   <frame tileid="491" duration="420" />
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="389" duration="420" />
   <frame tileid="492" duration="420" />
   <frame tileid="493" duration="420" />
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="390" duration="420" />
   <frame tileid="494" duration="420" />
   <frame tileid="495" duration="420" />
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="391" duration="420" />
   <frame tileid="496" duration="420" />
   <frame tileid="497" duration="420" />
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="392" duration="420" />
   <frame tileid="498" duration="420" />
   <frame tileid="499" duration="420" />
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="393" duration="420" />
   <frame tileid="500" duration="420" />
   <frame tileid="501" duration="420" />
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="394" duration="420" />
   <frame tileid="502" duration="420" />
   <frame tileid="503" duration="420" />
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="395" duration="420" />
   <frame tileid="504" duration="420" />
   <frame tileid="505" duration="420" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="396" duration="420" />
   <frame tileid="506" duration="420" />
   <frame tileid="507" duration="420" />
  </animation>
 </tile>
 <tile id="397">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="397" duration="420" />
   <frame tileid="508" duration="420" />
   <frame tileid="509" duration="420" />
  </animation>
 </tile>
 <tile id="398">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="398" duration="420" />
   <frame tileid="510" duration="420" />
   <frame tileid="511" duration="420" />
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="399" duration="420" />
   <frame tileid="512" duration="420" />
   <frame tileid="513" duration="420" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="400" duration="420" />
   <frame tileid="514" duration="420" />
   <frame tileid="515" duration="420" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="401" duration="420" />
   <frame tileid="516" duration="420" />
   <frame tileid="517" duration="420" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="402" duration="420" />
   <frame tileid="518" duration="420" />
   <frame tileid="519" duration="420" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="403" duration="420" />
   <frame tileid="520" duration="420" />
   <frame tileid="521" duration="420" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="404" duration="420" />
   <frame tileid="522" duration="420" />
   <frame tileid="523" duration="420" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="405" duration="420" />
   <frame tileid="524" duration="420" />
   <frame tileid="525" duration="420" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="406" duration="420" />
   <frame tileid="526" duration="420" />
   <frame tileid="527" duration="420" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="407" duration="420" />
   <frame tileid="528" duration="420" />
   <frame tileid="529" duration="420" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="408" duration="420" />
   <frame tileid="530" duration="420" />
   <frame tileid="531" duration="420" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="409" duration="420" />
   <frame tileid="532" duration="420" />
   <frame tileid="533" duration="420" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="410" duration="420" />
   <frame tileid="534" duration="420" />
   <frame tileid="535" duration="420" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="411" duration="420" />
   <frame tileid="536" duration="420" />
   <frame tileid="537" duration="420" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="412" duration="420" />
   <frame tileid="538" duration="420" />
   <frame tileid="539" duration="420" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="413" duration="420" />
   <frame tileid="540" duration="420" />
   <frame tileid="541" duration="420" />
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="414" duration="420" />
   <frame tileid="542" duration="420" />
   <frame tileid="543" duration="420" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="415" duration="420" />
   <frame tileid="544" duration="420" />
   <frame tileid="545" duration="420" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="416" duration="420" />
   <frame tileid="546" duration="420" />
   <frame tileid="547" duration="420" />
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="417" duration="420" />
   <frame tileid="548" duration="420" />
   <frame tileid="549" duration="420" />
  </animation>
 </tile>
 <tile id="418">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="418" duration="420" />
   <frame tileid="550" duration="420" />
   <frame tileid="551" duration="420" />
  </animation>
 </tile>
 <tile id="419">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="419" duration="420" />
   <frame tileid="552" duration="420" />
   <frame tileid="553" duration="420" />
  </animation>
 </tile>
 <tile id="420">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="420" duration="420" />
   <frame tileid="554" duration="420" />
   <frame tileid="555" duration="420" />
  </animation>
 </tile>
 <tile id="421">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="421" duration="420" />
   <frame tileid="556" duration="420" />
   <frame tileid="557" duration="420" />
  </animation>
 </tile>
 <tile id="422">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="422" duration="420" />
   <frame tileid="558" duration="420" />
   <frame tileid="559" duration="420" />
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="423" duration="420" />
   <frame tileid="560" duration="420" />
   <frame tileid="561" duration="420" />
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="424" duration="420" />
   <frame tileid="562" duration="420" />
   <frame tileid="563" duration="420" />
  </animation>
 </tile>
 <tile id="425">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="425" duration="420" />
   <frame tileid="564" duration="420" />
   <frame tileid="565" duration="420" />
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="426" duration="420" />
   <frame tileid="566" duration="420" />
   <frame tileid="567" duration="420" />
  </animation>
 </tile>
 <tile id="427">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="427" duration="420" />
   <frame tileid="568" duration="420" />
   <frame tileid="569" duration="420" />
  </animation>
 </tile>
 <tile id="428">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="428" duration="420" />
   <frame tileid="570" duration="420" />
   <frame tileid="571" duration="420" />
  </animation>
 </tile>
 <tile id="429">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="429" duration="420" />
   <frame tileid="572" duration="420" />
   <frame tileid="573" duration="420" />
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="430" duration="420" />
   <frame tileid="574" duration="420" />
   <frame tileid="575" duration="420" />
  </animation>
 </tile>
 <tile id="431">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="431" duration="420" />
   <frame tileid="576" duration="420" />
   <frame tileid="577" duration="420" />
  </animation>
 </tile>
 <tile id="432">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="432" duration="420" />
   <frame tileid="578" duration="420" />
   <frame tileid="579" duration="420" />
  </animation>
 </tile>
 <tile id="433">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="433" duration="420" />
   <frame tileid="580" duration="420" />
   <frame tileid="581" duration="420" />
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="434" duration="420" />
   <frame tileid="582" duration="420" />
   <frame tileid="583" duration="420" />
  </animation>
 </tile>
 <tile id="435">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="435" duration="420" />
   <frame tileid="584" duration="420" />
   <frame tileid="585" duration="420" />
  </animation>
 </tile>
 <tile id="436">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="436" duration="420" />
   <frame tileid="586" duration="420" />
   <frame tileid="587" duration="420" />
  </animation>
 </tile>
 <tile id="437">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="437" duration="420" />
   <frame tileid="588" duration="420" />
   <frame tileid="589" duration="420" />
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="438" duration="420" />
   <frame tileid="590" duration="420" />
   <frame tileid="591" duration="420" />
  </animation>
 </tile>
 <tile id="439">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="439" duration="420" />
   <frame tileid="592" duration="420" />
   <frame tileid="593" duration="420" />
  </animation>
 </tile>
 <tile id="440">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="440" duration="420" />
   <frame tileid="594" duration="420" />
   <frame tileid="595" duration="420" />
  </animation>
 </tile>
 <tile id="441">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="441" duration="420" />
   <frame tileid="596" duration="420" />
   <frame tileid="597" duration="420" />
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="442" duration="420" />
   <frame tileid="598" duration="420" />
   <frame tileid="599" duration="420" />
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="443" duration="420" />
   <frame tileid="600" duration="420" />
   <frame tileid="601" duration="420" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="444" duration="420" />
   <frame tileid="602" duration="420" />
   <frame tileid="603" duration="420" />
  </animation>
 </tile>
 <tile id="445">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="445" duration="420" />
   <frame tileid="604" duration="420" />
   <frame tileid="605" duration="420" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="446" duration="420" />
   <frame tileid="606" duration="420" />
   <frame tileid="607" duration="420" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="447" duration="420" />
   <frame tileid="608" duration="420" />
   <frame tileid="609" duration="420" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="448" duration="420" />
   <frame tileid="610" duration="420" />
   <frame tileid="611" duration="420" />
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="449" duration="420" />
   <frame tileid="612" duration="420" />
   <frame tileid="613" duration="420" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="450" duration="420" />
   <frame tileid="614" duration="420" />
   <frame tileid="615" duration="420" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="451" duration="420" />
   <frame tileid="616" duration="420" />
   <frame tileid="617" duration="420" />
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="452" duration="420" />
   <frame tileid="618" duration="420" />
   <frame tileid="619" duration="420" />
  </animation>
 </tile>
 <tile id="453">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="453" duration="420" />
   <frame tileid="620" duration="420" />
   <frame tileid="621" duration="420" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="454" duration="420" />
   <frame tileid="622" duration="420" />
   <frame tileid="623" duration="420" />
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="455" duration="420" />
   <frame tileid="624" duration="420" />
   <frame tileid="625" duration="420" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="456" duration="420" />
   <frame tileid="626" duration="420" />
   <frame tileid="627" duration="420" />
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="457" duration="420" />
   <frame tileid="628" duration="420" />
   <frame tileid="629" duration="420" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="458" duration="420" />
   <frame tileid="630" duration="420" />
   <frame tileid="631" duration="420" />
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="459" duration="420" />
   <frame tileid="632" duration="420" />
   <frame tileid="633" duration="420" />
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="460" duration="420" />
   <frame tileid="634" duration="420" />
   <frame tileid="635" duration="420" />
  </animation>
 </tile>
 <tile id="461">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="461" duration="420" />
   <frame tileid="636" duration="420" />
   <frame tileid="637" duration="420" />
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="462" duration="420" />
   <frame tileid="638" duration="420" />
   <frame tileid="639" duration="420" />
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="463" duration="420" />
   <frame tileid="640" duration="420" />
   <frame tileid="641" duration="420" />
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="464" duration="420" />
   <frame tileid="642" duration="420" />
   <frame tileid="643" duration="420" />
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="465" duration="420" />
   <frame tileid="644" duration="420" />
   <frame tileid="645" duration="420" />
  </animation>
 </tile>
 <tile id="466">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="466" duration="420" />
   <frame tileid="646" duration="420" />
   <frame tileid="647" duration="420" />
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="467" duration="420" />
   <frame tileid="648" duration="420" />
   <frame tileid="649" duration="420" />
  </animation>
 </tile>
 <tile id="468">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="468" duration="420" />
   <frame tileid="650" duration="420" />
   <frame tileid="651" duration="420" />
  </animation>
 </tile>
 <tile id="469">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="469" duration="420" />
   <frame tileid="652" duration="420" />
   <frame tileid="653" duration="420" />
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="470" duration="420" />
   <frame tileid="654" duration="420" />
   <frame tileid="655" duration="420" />
  </animation>
 </tile>
 <tile id="471">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="471" duration="420" />
   <frame tileid="656" duration="420" />
   <frame tileid="657" duration="420" />
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="472" duration="420" />
   <frame tileid="658" duration="420" />
   <frame tileid="659" duration="420" />
  </animation>
 </tile>
 <tile id="473">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="473" duration="420" />
   <frame tileid="660" duration="420" />
   <frame tileid="661" duration="420" />
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="474" duration="420" />
   <frame tileid="662" duration="420" />
   <frame tileid="663" duration="420" />
  </animation>
 </tile>
 <tile id="475">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="475" duration="420" />
   <frame tileid="664" duration="420" />
   <frame tileid="665" duration="420" />
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="476" duration="420" />
   <frame tileid="666" duration="420" />
   <frame tileid="667" duration="420" />
  </animation>
 </tile>
 <tile id="477">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="477" duration="420" />
   <frame tileid="668" duration="420" />
   <frame tileid="669" duration="420" />
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="478" duration="420" />
   <frame tileid="670" duration="420" />
   <frame tileid="671" duration="420" />
  </animation>
 </tile>
 <tile id="479">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="479" duration="420" />
   <frame tileid="672" duration="420" />
   <frame tileid="673" duration="420" />
  </animation>
 </tile>
 <tile id="480">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="480" duration="420" />
   <frame tileid="674" duration="420" />
   <frame tileid="675" duration="420" />
  </animation>
 </tile>
 <tile id="481">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="481" duration="420" />
   <frame tileid="676" duration="420" />
   <frame tileid="677" duration="420" />
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="482" duration="420" />
   <frame tileid="678" duration="420" />
   <frame tileid="679" duration="420" />
  </animation>
 </tile>
 <tile id="483">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="483" duration="420" />
   <frame tileid="680" duration="420" />
   <frame tileid="681" duration="420" />
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="484" duration="420" />
   <frame tileid="682" duration="420" />
   <frame tileid="683" duration="420" />
  </animation>
 </tile>
 <tile id="485">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="485" duration="420" />
   <frame tileid="684" duration="420" />
   <frame tileid="685" duration="420" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Earth" type="corner" tile="0">
   <wangcolor name="Earth" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Moss" type="corner" tile="56">
   <wangcolor name="Moss" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Gloom" type="corner" tile="112">
   <wangcolor name="Gloom" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="142" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="143" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Litter" type="corner" tile="168">
   <wangcolor name="Litter" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="185" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="196" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="199" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="205" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="207" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="209" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Thicket" type="corner" tile="224">
   <wangcolor name="Thicket" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="234" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="235" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="237" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="245" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="249" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="254" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="255" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="257" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="258" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="261" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="267" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="272" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Glade" type="corner" tile="274">
   <wangcolor name="Glade" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="289" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="291" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="293" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="295" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="296" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="297" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="298" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="299" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="300" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="301" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="302" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="303" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="304" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="305" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="309" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="310" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="311" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="314" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="315" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="316" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="317" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="318" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="320" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="326" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Ruts" type="corner" tile="330">
   <wangcolor name="Ruts" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="338" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="341" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="342" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="345" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="346" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="347" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="348" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="349" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="350" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="351" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="356" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="357" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="360" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="361" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="363" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="364" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="365" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="366" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="367" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="368" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="369" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="370" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="371" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="372" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="373" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="374" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="375" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="376" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="377" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="378" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="379" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="380" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="381" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="382" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="383" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="384" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="385" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Water" type="corner" tile="386">
   <wangcolor name="Shallow" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Deep" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="386" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="388" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="390" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="391" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="392" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="393" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="394" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="395" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="396" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="397" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="398" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="399" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="400" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="401" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="402" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="403" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="405" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="407" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="408" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="409" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="410" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="411" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="412" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="413" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="414" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="415" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="416" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="417" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="418" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="419" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="420" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="422" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="423" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="424" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="425" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="426" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="427" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="428" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="432" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="433" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="434" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="436" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="442" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="443" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="444" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="445" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="446" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="447" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="448" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="449" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="450" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="451" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="452" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="453" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="454" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="455" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="456" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="457" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="458" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="459" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="460" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="461" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="462" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="463" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="464" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="465" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="466" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="467" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="468" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="469" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="470" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="471" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="472" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="473" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="474" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="475" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="476" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="477" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="478" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="479" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="480" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="481" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="482" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="483" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="484" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="485" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
